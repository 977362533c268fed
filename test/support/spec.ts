import { Config, defaultPolicy, protocols, ReviewOptions, Roster } from '../../packages/core/src/index.ts';

/** A consensus spec for one file, for tests that need no service. */
export function specOf({ policy = {}, options = {}, ...rest } = {}) {
  const model = (name) => ({ provider: 'openai', model: name });
  const { models, limits } = Config.parse({ models: { first: model('first'), second: model('second') } });
  const setup = { policy: { ...defaultPolicy, ...policy }, options: ReviewOptions.parse(options) };
  return {
    protocol: 'consensus',
    target: {
      type: 'files',
      digest: 'sha256:target',
      patchDigest: 'patch',
      base: 'base',
      head: 'head',
      change: 'change',
      files: 1,
    },
    title: '',
    description: '',
    limits,
    untrusted: false,
    readingKey: 'reading',
    follows: [],
    adopts: null,
    notes: [],
    ...setup,
    ...protocols.consensus.seat({ roster: new Roster(models), named: {}, ...setup }),
    ...rest,
  };
}
