// A scripted seat, not a model. It replays fixed replies about cache.js.
import { replay } from '../scripted.js';

const findings = {
  A: { quote: 'const entries = new Map();', severity: 'minor', category: 'design', claim: 'The cache never evicts.' },
  B: {
    quote: 'entries.set(key, load(key));',
    severity: 'major',
    category: 'bug',
    claim: 'A failed load is cached for ever.',
    evidence: ['When load returns a promise that rejects, every later call gets that rejection.'],
    suggestion: 'Delete the entry when its promise rejects.',
  },
};

await replay('function cached', ({ seat, ids, paths: [path], prompt }) => {
  const rated = ids.map((id) => ({ id, severity: prompt.includes(`${id} HIGH`) ? 'major' : 'minor' }));
  const isFirstIteration = ids.length === 0;
  return {
    'debate-review': { findings: isFirstIteration ? [{ path, ...findings[seat] }] : [], inspected: [path] },
    'cross-review': {
      results: rated.map((entry) => ({ ...entry, stance: 'AGREE', evidence: ['No line deletes an entry.'] })),
    },
    synthesis: { results: rated.map((entry) => ({ ...entry, ruling: 'STANDS' })) },
  };
});
