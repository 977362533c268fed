// The loads of the `neighbours` benchmark. `prepare` returns the work, which throws if the service gets it wrong.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { excessive, postWithHttp } from '../test/support/bodies.ts';
import { repository } from '../test/support/files.ts';
import { busyService, scratchFoldersIn } from '../test/support/leftovers.ts';
import { act } from '../test/support/models.ts';
import { setDiskFull } from '../test/support/processes.ts';
import { eventually, filesTarget } from '../test/support/service.ts';
import { expectGate } from './measuring.ts';
import { sources } from './sources.ts';

function changeOf(files, base = {}) {
  const repo = repository(base);
  repo.commit(files);
  return repo;
}

const reviewed = (title, gate, files) => ({
  title,
  prepare({ service }) {
    const repo = changeOf(files());
    return async () => {
      const { id } = expectGate(gate, await service.reviewBranch(repo));
      for (const part of ['files', 'report?format=markdown', 'report?format=sarif'])
        await service.get(`/v1/reviews/${id}/${part}`);
    };
  },
});

const refused = (title, bodyOf, limit) => ({
  title,
  prepare({ service }) {
    const body = Buffer.from(bodyOf());
    return async () => {
      const problem = await postWithHttp(
        `${service.url}/v1/reviews`,
        { authorization: `Bearer ${service.token}` },
        body,
      );
      assert.equal(problem.status, 413);
      assert.match(problem.detail, limit);
    };
  },
});

/** Two reviewers read eight chunks each. */
const eightChunks = () => sources(8, 1_000);

const searches = (title, files, turns) => ({
  title,
  prepare({ service, answerWith }) {
    const repo = changeOf(eightChunks(), sources(files, 80));
    const asked = new Map();
    answerWith(({ seat, files: [{ path }] }) => {
      const turn = (asked.get(seat + path) ?? 0) + 1;
      asked.set(seat + path, turn);
      if (turn <= turns) return act.useTools({ name: 'search', input: { query: `absent ${seat}${path}${turn}` } });
    });
    return async () => {
      const { usage } = expectGate('pass', await service.reviewBranch(repo));
      assert.equal(usage.calls, 16 * (turns + 1));
    };
  },
});

const failing = (title, reply, reviews, files) => ({
  title,
  config: (models) => ({ models: models.config({ idleTimeout: '5s', attempts: 1, concurrency: 8 }) }),
  prepare({ service, answerWith }) {
    answerWith(reply());
    const review = async () => expectGate('incomplete', await service.review({ target: filesTarget(files()) }));
    return () => Promise.all(Array.from({ length: reviews }, review));
  },
});

const fullMs = 30_000;

export const loads = {
  search: searches('16 seats search 4,449 files three times', 4_449, 3),
  'large-search': searches('16 seats search 53,388 files', 53_388, 1),
  objects: refused('A million `{}` as files', excessive.objects, /limits.changedFiles/),
  nesting: refused('24 MB of `[`', excessive.nesting, /32 levels/),
  body: refused('A body of 27 MB', excessive.bytes, /limits.requestBytes/),
  'too-many-lines': refused(
    'A file of five million lines',
    () => JSON.stringify({ target: filesTarget({ 'data.txt': 'a\n'.repeat(5_000_000) }) }),
    /limits.changedLines/,
  ),
  lines: reviewed('A file of 990,000 lines', 'pass', () => ({ 'data.txt': 'a\n'.repeat(990_000) })),
  files: reviewed('3,000 files, 18 MB', 'pass', () => sources(3_000, 120)),
  posted: {
    title: 'The same as one JSON body',
    prepare({ service }) {
      const body = JSON.stringify({ target: filesTarget(sources(3_000, 120)) });
      return async () => {
        let review = await service.submit(body);
        while (!review.gate) review = await service.get(`/v1/reviews/${review.id}?wait=60`);
        expectGate('pass', review);
      };
    },
  },
  findings: reviewed('2,000 findings', 'waiting', () => sources(200, 80, 8)),
  upload: reviewed('A binary file of 90 MB', 'pass', () => ({ ...sources(1), 'film.mp4': randomBytes(90_000_000) })),

  settings: {
    title: 'A `.tribunal.yml` of 30,000 keys',
    prepare({ service }) {
      const keys = Array.from({ length: 30_000 }, (_, n) => `key${n}: ${n}\n`).join('');
      const repo = changeOf(sources(1), { '.tribunal.yml': keys });
      return async () => {
        const { code, stderr } = await service.cli(['review', '--base', 'main'], { cwd: repo.folder });
        assert.deepEqual([code, stderr.length < 2_000], [2, true]);
      };
    },
  },

  stalls: failing('The streams of two reviews stall', () => act.hang, 2, eightChunks),
  reply: failing(
    'Replies of 50 MB',
    () => {
      const reply = act.say('x'.repeat(50_000_000));
      return () => reply;
    },
    1,
    () => sources(1),
  ),

  disk: {
    title: 'No file can be written for 30 s',
    // The reply comes after Temporal has given up the attempt that asked for it.
    latencyMs: fullMs + 10_000,
    prepare({ service, temporalPid }) {
      return async () => {
        for (const pid of [service.pid, temporalPid]) setDiskFull(pid, true);
        const ready = await service.request('GET', '/readyz');
        const write = await service.request('POST', '/v1/reviews', { target: filesTarget(sources(1)) });
        await sleep(fullMs);
        for (const pid of [service.pid, temporalPid]) setDiskFull(pid, false);
        assert.deepEqual([ready.status, write.status], [503, 503]);
      };
    },
  },

  polls: {
    title: '2,000 long polls',
    config: (models) => ({ models: models.config({ concurrency: 8 }) }),
    async prepare({ service, answerWith }) {
      const held = [];
      answerWith(() => new Promise((answer) => held.push(answer)));
      const { id } = await service.submit({ target: filesTarget(sources(1)) });
      await eventually(() => held.length === 2);
      return async () => {
        const polls = Array.from({ length: 2_000 }, () => service.get(`/v1/reviews/${id}?wait=120`));
        const answering = sleep(20_000).then(() => held.map((answer) => answer()));
        const [reviews] = await Promise.all([Promise.all(polls), answering]);
        for (const review of reviews) expectGate('pass', review);
      };
    },
  },

  kill: {
    title: 'Another service is killed in a check and a seat',
    async prepare({ models, address, TMPDIR }) {
      const own = scratchFoldersIn(TMPDIR);
      const other = await busyService(models, 'none', { TEMPORAL_ADDRESS: address, TMPDIR });
      const left = scratchFoldersIn(TMPDIR).filter((name) => !own.includes(name));
      return async () => {
        await other.kill();
        await eventually(() => other.sleepers() === 0 && !scratchFoldersIn(TMPDIR).some((name) => left.includes(name)));
      };
    },
  },
};
