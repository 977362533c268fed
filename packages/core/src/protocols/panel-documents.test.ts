import { expect, test } from '@jest/globals';
import { highRiskMarker, inferMode, referencesIn, sectionsNamed } from './panel-documents.ts';

const document = (text, path = 'docs/a.md') => ({ path, lines: text.split('\n') });

test.each([
  ['[flow](flow.png)', [['docs/flow.png', 'flow.png']]],
  [
    '![flow](<my flow.png> "Flow") [b](my%20b.md#part)',
    [
      ['docs/my flow.png', 'my flow.png'],
      ['docs/my b.md', 'my b.md'],
    ],
  ],
  ['[up](../b.md) [out](../../b.md)', [['b.md'], []]],
  ['See `docs/design/home.html`.', [['docs/docs/design/home.html', 'docs/design/home.html']]],
  ['[site](https://example.com/docs/design/a.md) [mail](mailto:a@example.com) [top](#top)', []],
  ['Create `src/new.ts`, and call `handlers[0](event)`.', []],
  ['````\n```\n[a](b.md)\n```\n````', []],
  ['Spec: none yet', []],
])('the references in %j', (text, candidates) => {
  expect(referencesIn(document(text)).map((reference) => reference.candidates)).toEqual(candidates);
});

test.each(['Spec: s.md', '**Spec:** `s.md`', '- **Spec**: [the spec](s.md)', '  "planPath": "s.md",', 'spec: s.md.'])(
  '%j links a spec',
  (line) => {
    expect(referencesIn(document(line))).toMatchObject([{ written: 's.md', isLinkedSpec: true }]);
  },
);

test.each([
  ['docs/superpowers/specs/billing-plan.md', '', 'spec'],
  ['docs/superpowers/plans/a.md', '', 'plan'],
  ['PLAN.md', '', 'plan'],
  ['explanation.md', '', 'spec'],
  ['a.md', 'Spec: b.md', 'plan'],
])('%s with %j is a %s', (path, text, mode) => {
  expect(inferMode(document(text, path))).toBe(mode);
});

test('a section runs to the next heading that is no deeper, and a comment in code is no heading', () => {
  const text = '# A\n## B\n```\n# comment\n```\n### C\n## D';
  expect(sectionsNamed(document(text), '## b')).toMatchObject([{ startLine: 2, endLine: 6 }]);
  expect(sectionsNamed(document(text), 'D')).toMatchObject([{ startLine: 7, endLine: 7 }]);
});

test.each([
  ['Users authenticate first.', 'authentication'],
  ['Check authorisation.', 'authorization'],
  ['A Security note.', 'security'],
  ['Set CLIENT_SECRET.', 'secrets'],
  ['Take payments.', 'payment'],
  ['Add billing_id.', 'billing'],
  ['Run the migrations.', 'migration'],
  ['Delete all user data.', 'data deletion'],
  ['Touches production\ninfrastructure.', 'production infrastructure'],
  ['The author asks the secretary.', undefined],
])('the high-risk marker in %j is %s', (text, marker) => {
  expect(highRiskMarker([document(text)], [])).toBe(marker);
});

test.each([
  ['**Safety-critical:** valves, `dosage`.', 'dosage'],
  ['## High-risk areas\r\n\r\n- valves\r\n- dosage: never round it\r\n', 'dosage'],
  ['## Safety-critical\n- valves\n\n## Style\n- dosage', undefined],
])('the rules %j add the marker %s', (text, marker) => {
  expect(highRiskMarker([document('Change the dosage.')], [{ path: 'project-rules.md', text }])).toBe(marker);
});
