import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { ObjectId, ProjectName, projectOf, Refusal } from '@tribunal/core';
import { missingObjects, type Service, storeUpload } from '@tribunal/reviews';
import * as z from 'zod';
import type { Api } from '../api.ts';
import { streamOf } from '../bodies.ts';
import { Problem } from '../problems.ts';

const querystring = z.object({
  project: ProjectName.optional().describe("The project. The default is the token's only project, or else `default`"),
});

export function objectRoutes(api: Api, service: Service): void {
  api.post(
    '/objects/missing',
    {
      schema: {
        summary: 'Ask which git objects a project lacks',
        querystring,
        body: z.object({ ids: z.array(ObjectId).max(50_000).describe('Git object ids') }),
        response: { 200: z.object({ missing: z.array(z.string()) }), default: Problem },
      },
    },
    async ({ query, body, actor }) => ({
      missing: await missingObjects(service, projectOf(actor, query.project), body.ids),
    }),
  );

  api.register(async (uploads: Api) => {
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser('*', (_request, stream, done) => done(null, stream));
    uploads.post(
      '/objects',
      {
        schema: {
          summary: 'Upload git objects, as `git cat-file --batch` prints them, plain or with gzip',
          description: 'Send files before the trees that hold them. Each object is checked against its id.',
          querystring: querystring.extend({
            stubs: z
              .stringbool()
              .default(false)
              .describe('With `true`, a file over `limits.fileBytes` is not refused, and only its start is kept'),
          }),
          response: { 200: z.object({ stored: z.number() }), default: Problem },
        },
      },
      async (request) => {
        const { query, headers, actor, closed } = request;
        const scope = { project: projectOf(actor, query.project), signal: closed };
        const body = streamOf(request);
        const stream: AsyncIterable<Buffer> | Readable =
          headers['content-encoding'] === 'gzip' ? pipeline(body, createGunzip(), () => {}) : body;
        try {
          return { stored: await storeUpload(service, scope, stream, query) };
        } catch (error) {
          if (String((error as { code?: string }).code).startsWith('Z_'))
            throw new Refusal('malformed', 'The upload is not valid gzip.');
          throw error;
        }
      },
    );
  });
}
