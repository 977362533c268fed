import { describe } from '@jest/globals';
import { Config } from '../../packages/core/src/index.ts';
import { Sandbox } from '../../packages/targets/src/index.ts';

/** Where it is missing, the run says so at its start and its end, and fails if `CI` is set. See find-sandbox.js. */
export const hasBubblewrap = Boolean(process.env.TEST_BUBBLEWRAP);

/** For tests that run checks, but are not about their confinement. */
export const sandboxKind = hasBubblewrap ? 'bubblewrap' : 'none';

export const describeInSandbox = hasBubblewrap ? describe : describe.skip;

export const noProxies = { httpProxy: '', httpsProxy: '', noProxy: '' };

/** A sandbox in this process, from the `sandbox` key of a config. */
export const sandboxWith = (sandbox, host = {}) =>
  new Sandbox(() => Config.parse({ sandbox }).sandbox, {
    bubblewrap: async () => process.env.TEST_BUBBLEWRAP,
    hidden: [],
    services: () => [],
    upstream: noProxies,
    ...host,
  });
