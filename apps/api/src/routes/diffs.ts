import { DiffFile, DiffPiece, DiffSource, diffPieceRows, Excerpt, Label } from '@tribunal/core';
import { diffFiles, diffPiece, findingExcerpt, findReview, type Service, scopeOf } from '@tribunal/reviews';
import * as z from 'zod';
import type { Api } from '../api.ts';
import { Problem } from '../problems.ts';

const params = z.object({ id: Label.describe("The review's id") });
const querystring = z.object({ of: DiffSource.default('change') });

export function diffRoutes(api: Api, { store, run }: Service): void {
  api.get(
    '/reviews/:id/files',
    {
      schema: {
        summary: 'List the files of the change, or of the patch',
        description:
          'Each has its counts of added and removed lines. Answers 404 once `retention.sources` has removed the ' +
          'source.',
        params,
        querystring,
        response: { 200: z.object({ items: z.array(DiffFile) }), default: Problem },
      },
    },
    async ({ params, query, actor, closed }) => {
      const review = await findReview(store, params.id, actor);
      return { items: await run(scopeOf(review, closed), diffFiles, review, query.of) };
    },
  );

  api.get(
    '/reviews/:id/diff',
    {
      schema: {
        summary: `Read one file's diff, ${diffPieceRows} rows at a time`,
        description:
          'A long line takes a row for every 1,000 characters. Secrets in the source are not masked. Answers 404 ' +
          'once `retention.sources` has removed it.',
        params,
        querystring: querystring.extend({
          path: z.string().describe("The file's path"),
          offset: z.coerce.number().int().min(0).default(0).describe('The first row to return'),
        }),
        response: { 200: DiffPiece, default: Problem },
      },
    },
    async ({ params, query, actor, closed }) => {
      const review = await findReview(store, params.id, actor);
      return run(scopeOf(review, closed), diffPiece, review, query);
    },
  );

  api.get(
    '/reviews/:id/findings/:finding/excerpt',
    {
      schema: {
        summary: "Read a finding's lines, with those around them",
        description:
          'The lines may lie outside the diff, or in a fixed revision. Secrets in the source are not masked. ' +
          'Answers 404 once `retention.sources` has removed it.',
        params: params.extend({ finding: Label.describe("The finding's id") }),
        response: { 200: Excerpt, default: Problem },
      },
    },
    async ({ params, actor, closed }) => {
      const review = await findReview(store, params.id, actor);
      return run(scopeOf(review, closed), findingExcerpt, review, params.finding);
    },
  );
}
