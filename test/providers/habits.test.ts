// A habit with one possible reading costs nothing. Anything else fails closed.
import { describe, expect, test } from '@jest/globals';
import { repository } from '../support/files.ts';
import { filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess((stand) => ({ models: stand.config() }));

const editing = (change) =>
  models.on('fix', (_call, { workUnits }) => ({
    workUnits: workUnits.map((unit) => ({ ...unit, edits: unit.edits.map((edit) => ({ ...edit, ...change(edit) })) })),
  }));

describe('paths', () => {
  test.each(['b/', './'])('that begin with %s are found, inspected and fixed', async (prefix) => {
    models.on('review', (_call, { findings, inspected }) => ({
      findings: findings.map((finding) => ({ ...finding, path: prefix + finding.path })),
      inspected: inspected.map((path) => prefix + path),
    }));
    editing(({ path }) => ({ path: prefix + path }));
    const target = filesTarget({
      'src/app.js': 'run(); // BUG one\n',
      'lib/app.js': '-run(); // BUG one INFO only-Z\n',
    });
    expect(await service.review({ target, fix: true })).toMatchObject({
      gate: 'fix-ready',
      findings: [{ class: 'CONFIRMED', path: 'src/app.js', resolution: 'RESOLVED' }],
    });
    expect(models.callsTo('review')).toHaveLength(2);
  });

  test('to have inspected a real b/app.js is not to have read app.js', async () => {
    const repo = repository({ 'b/app.js': 'old();\n' });
    repo.commit({ 'app.js': 'fine();\n' });
    models.on('review', (_call, usual) => ({ ...usual, inspected: ['b/app.js'] }));
    expect((await service.reviewBranch(repo)).gate).toBe('incomplete');
  });
});
