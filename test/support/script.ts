// What the stand-in seats say unless a test scripts otherwise. They are not models: they react to markers in the target.
//   BUG name            a HIGH finding for every reviewer
//   BUG name LOW        another severity
//   BUG name HIGH only-A    for one reviewer alone

const marker = /BUG ([\w-]+)(?: (CRITICAL|HIGH|MEDIUM|LOW|INFO))?(?: only-([A-Z]+))?/;

/** The content of every fence of one kind. */
export const fences = (prompt, kind) =>
  [...prompt.matchAll(/<(untrusted-\w+) kind="([^"]+)">\n([\s\S]*?)\n<\/\1>/g)].flatMap(([, , found, text]) =>
    found === kind ? text : [],
  );

/** The files in a fence of code, each with its numbered rows. */
export function filesIn(text) {
  return text
    .split(/^FILE /m)
    .slice(1)
    .map((section) => {
      const name = section.slice(0, section.indexOf('\n'));
      const rows = [...section.matchAll(/^…?(\d*)([-+ ])\|(.*)$/gm)].map(([, line, mark, code]) => ({
        line: Number(line),
        mark,
        code,
      }));
      return { path: name.startsWith('"') && name.endsWith('"') ? JSON.parse(name) : name, rows };
    });
}

/** The findings and cleared entries that a prompt shows. */
export const entriesIn = (prompt) =>
  [...prompt.matchAll(/^([A-Z]-\d+) (\w+) (.*):(\d+)(?:-\d+)?\nclaim: (.*)$/gm)].map(
    ([, id, severity, path, line, claim]) => ({
      id,
      severity,
      path: path.startsWith('"') && path.endsWith('"') ? JSON.parse(path) : path,
      line: Number(line),
      claim,
      name: /defect ([\w-]+)/.exec(claim)?.[1],
    }),
  );

export const finding = (fields) => ({
  path: 'app.js',
  startLine: 1,
  endLine: 1,
  quote: '',
  severity: 'HIGH',
  category: 'correctness',
  claim: 'Something goes wrong.',
  evidenceClass: 'deterministic',
  evidence: ['Any call triggers it.'],
  confidence: 'high',
  settledRef: null,
  ...fields,
});

export function markedFindings(files, seat) {
  return files.flatMap(({ path, rows }) =>
    rows.flatMap(({ line, mark, code }) => {
      const [found, name, severity = 'HIGH', only] = (mark === '+' && marker.exec(code)) || [];
      if (!found || (only && !only.includes(seat))) return [];
      return finding({
        path,
        startLine: line,
        endLine: line,
        quote: code,
        severity,
        claim: `The defect ${name} strikes, says ${seat}.`,
      });
    }),
  );
}

const stillThere = ({ prompt }, { name }) =>
  new RegExp(`BUG ${name}(?![\\w-])`).test(fences(prompt, 'code').join('\n'));

export const defaultScript = {
  review: ({ files, seat }) => ({
    findings: markedFindings(files, seat),
    cleared: [],
    inspected: files.map(({ path }) => path),
  }),

  match: ({ entries }) => ({
    groups: [...new Set(entries.map(({ name }) => name))].map((name) => {
      const group = entries.filter((entry) => entry.name === name);
      return {
        ids: group.map(({ id }) => id),
        relation: group.some(({ severity }) => severity === 'CLEARED') ? 'contradiction' : 'same',
      };
    }),
  }),

  verify: ({ entries }) => ({
    results: entries.map(({ id }) => ({ id, result: 'UPHELD', evidence: ['The marker is there.'] })),
  }),

  fix: ({ entries }) => ({
    workUnits: entries.map(({ id, path, name }) => ({
      findingId: id,
      summary: `Removes ${name}.`,
      edits: [{ path, find: `BUG ${name}`, replace: `FIXED ${name}` }],
    })),
  }),

  rejudge: (call) => ({
    results: call.entries.map((entry) => ({
      id: entry.id,
      status: stillThere(call, entry) ? 'UNRESOLVED' : 'RESOLVED',
      evidence: ['By the marker.'],
    })),
    findings: markedFindings(fences(call.prompt, 'fix delta').flatMap(filesIn), call.seat).filter(
      ({ claim }) => !call.entries.some(({ name }) => claim.includes(`defect ${name} `)),
    ),
  }),
};
