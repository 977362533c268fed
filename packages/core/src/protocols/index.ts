import type { ProtocolName } from '../policy.ts';
import { consensus } from './consensus.ts';
import type { ProtocolRules } from './rules.ts';

export const protocols: Record<ProtocolName, ProtocolRules> = { consensus };
