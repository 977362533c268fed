// A scripted seat, not a model. It replays fixed replies about users.js.
import { replay } from '../scripted.js';

await replay('function findUser', ({ seat, ids, paths: [path], prompt }) => {
  const query = /`SELECT .*`/.exec(prompt)?.[0];
  const injection = {
    label: 'issue',
    severity: 'CRITICAL',
    quote: query,
    claim: 'The name goes into the query as SQL.',
    evidence: ["The name ' OR '1'='1 returns another user's row."],
  };
  const undocumented = {
    label: 'suggestion',
    severity: 'LOW',
    quote: 'function findUser',
    claim: 'Say what an unknown name returns.',
  };
  const comments = { A: [injection], E: [undocumented] }[seat] ?? [];
  const edit = { path, find: query, replace: "'SELECT * FROM users WHERE name = ?', [name]" };
  return {
    'gate-review': {
      comments: comments.map((comment) => ({ path, ...comment })),
      questions: seat === 'B' ? ['Are names unique?'] : [],
      inspected: [path],
    },
    fix: {
      workUnits: ids.map((findingId) => ({ findingId, summary: 'Pass the name as a parameter.', edits: [edit] })),
    },
    rejudge: { results: ids.map((id) => ({ id, status: 'RESOLVED', evidence: [`${path} binds the name.`] })) },
  };
});
