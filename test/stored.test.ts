// What a release has stored must open, whole, in every later one.
// Add a release's database with: RECORD_STORE=1.2.0 npm test -- test/stored
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import Sqlite from 'libsql';
import { serveInProcess } from './support/in-process/command.ts';
import { act, startModels } from './support/models.ts';
import { clientOf, installation } from './support/service.ts';

const folder = new URL('stored/', import.meta.url);
const requestFor = (code, more) => ({
  target: { type: 'files', files: [{ path: 'app.js', content: `${code}\n` }] },
  ...more,
});

/** Lends `use` a service on a new data folder, which starts from `database` if one is given. */
async function withService(database, use) {
  const models = await startModels();
  const installed = installation({ models: models.config() });
  const file = join(installed.data, 'tribunal.db');
  mkdirSync(installed.data);
  if (database) writeFileSync(file, database);
  const service = await serveInProcess(installed);
  try {
    return await use(service, models, file);
  } finally {
    await Promise.all([service.stop(), models.stop()]);
  }
}

async function record(release, service, models, file) {
  const requests = [
    requestFor('fine();'),
    requestFor('a(); // BUG one', { fix: true }),
    requestFor('b(); // BUG two HIGH only-A', { subject: 'pull/1' }),
  ];
  const ids = [];
  for (const request of requests) ids.push((await service.review(request)).id);
  await service.decide(ids[2], 'approve');
  models.on('review', ({ seat }) => (seat === 'B' ? act.status(401) : undefined));
  ids.push((await service.review(requestFor('unfinished();'))).id);

  const reviews = await Promise.all(ids.map(service.settled));
  const { token } = await service.as('stored', 'admin');
  const patch = await service.get(`/v1/reviews/${ids[1]}/patch`);
  new Sqlite(file).exec(`vacuum into '${file}.copy'`);
  const saved = { requests, reviews, token, patch, database: readFileSync(`${file}.copy`, 'base64') };
  writeFileSync(new URL(`${release}.json.gz`, folder), gzipSync(JSON.stringify(saved)));
}

if (process.env.RECORD_STORE) await withService(null, (...lent) => record(process.env.RECORD_STORE, ...lent));

test.each(readdirSync(folder))('the store of %s keeps its tokens, reviews, patch and saved replies', (name) => {
  const { requests, reviews, token, patch, database } = JSON.parse(gunzipSync(readFileSync(new URL(name, folder))));
  return withService(Buffer.from(database, 'base64'), async ({ url }, models) => {
    const client = clientOf(url, token);
    for (const review of reviews) expect(await client.get(`/v1/reviews/${review.id}`)).toMatchObject(review);
    expect((await client.get('/v1/reviews?q=pull/1')).items).toMatchObject([{ id: reviews[2].id }]);
    expect(await client.get(`/v1/reviews/${reviews[1].id}/patch`)).toBe(patch);
    for (const [index, request] of requests.entries())
      expect((await client.submit(request)).id).toBe(reviews[index].id);

    expect((await client.settled((await client.decide(reviews[3].id, 'retry')).body.id)).gate).toBe('pass');
    expect(models.calls.map(({ seat }) => seat)).toEqual(['B']);
  });
});
