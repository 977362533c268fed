import type { ProtocolName } from '../policy.ts';
import { consensus } from './consensus.ts';
import { debate } from './debate.ts';
import { gates } from './gates.ts';
import { lenses } from './lenses.ts';
import { panel } from './panel.ts';
import type { ProtocolRules } from './rules.ts';

export const protocols: Record<ProtocolName, ProtocolRules> = { consensus, lenses, gates, debate, panel };
