import {
  DecisionRequest,
  isWorking,
  Label,
  Learning,
  ProjectName,
  projectOf,
  protocols,
  Review,
  ReviewEvent,
  ReviewFilter,
  ReviewPage,
  ReviewRequest,
  Status,
} from '@tribunal/core';
import { formatNames, formats } from '@tribunal/reports';
import {
  cancelReview,
  decide,
  findReview,
  learningsPage,
  patchOf,
  type Service,
  submitReview,
  viewOf,
  type WatchOptions,
  watch,
} from '@tribunal/reviews';
import type { StoredReview } from '@tribunal/store';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Api } from '../api.ts';
import { Problem } from '../problems.ts';

const stepsByProtocol = Object.entries(protocols)
  .map(([name, { steps }]) => `In \`${name}\`: \`${Object.keys(steps).join('`, `')}\`.`)
  .join(' ');

const params = z.object({ id: Label.describe("The review's id") });
const Wait = z.coerce
  .number()
  .min(0)
  .transform((seconds) => Math.min(seconds, 300))
  .default(0)
  .describe('Seconds to wait, at most 300. The default is 0');
/** A decision's answer waits for a worker to act on it, which takes a moment unless none is running. */
const forDecision = { seconds: 3, pollMs: 15 };

export function reviewRoutes(api: Api, service: Service, closing: AbortSignal): void {
  const { store } = service;
  const requestedReview = ({ params, actor }: FastifyRequest<{ Params: { id: string } }>) =>
    findReview(store, params.id, actor);
  const whileConnected = ({ socket }: FastifyRequest) => ({
    get aborted() {
      return closing.aborted || socket.destroyed;
    },
  });
  const until = (
    request: FastifyRequest,
    { id }: StoredReview,
    timing: Omit<WatchOptions, 'signal'>,
    enough: (review: StoredReview) => boolean,
  ) => watch(store, id, { read: () => store.reviews.get(id), enough }, { ...timing, signal: whileConnected(request) });

  api.post(
    '/reviews',
    {
      schema: {
        summary: 'Start a review, or return the one that already covers this content',
        headers: z.looseObject({
          'idempotency-key': Label.optional().describe(
            'A request that is sent again with the same `Idempotency-Key` gets the same review',
          ),
        }),
        body: ReviewRequest,
        response: { 202: Review, default: Problem },
      },
    },
    async ({ body, actor, headers }, reply) => {
      const { id } = await submitReview(service, body, actor, { idempotencyKey: headers['idempotency-key'] });
      return reply
        .code(202)
        .header('location', `/v1/reviews/${id}`)
        .send(await viewOf(service, await store.reviews.get(id), actor));
    },
  );

  api.get(
    '/reviews',
    {
      schema: {
        summary: 'List reviews',
        description: 'Answers `{ items, next }`, where each item is a summary.',
        querystring: ReviewFilter,
        response: { 200: ReviewPage, default: Problem },
      },
    },
    ({ query, actor }) => store.reviews.page(query, actor.projects),
  );

  api.get(
    '/reviews/:id',
    {
      schema: {
        summary: 'Read a review; with `wait`, once it is waiting or over',
        params,
        querystring: z.object({ wait: Wait }),
        response: { 200: Review, default: Problem },
      },
    },
    async (request) => {
      const found = await requestedReview(request);
      const review = isWorking(found)
        ? await until(request, found, { seconds: request.query.wait }, (now) => !isWorking(now))
        : found;
      return viewOf(service, review, request.actor);
    },
  );

  api.get(
    '/reviews/:id/events',
    {
      schema: {
        summary: 'Read what has happened since an event; with `wait`, once something has',
        description: `An event names its stage: \`freeze\`, \`verdict\`, or a step of the protocol. ${stepsByProtocol}`,
        params,
        querystring: z.object({
          after: z.coerce.number().int().default(0).describe('The id of the last event that you have'),
          wait: Wait,
        }),
        response: { 200: z.object({ items: z.array(ReviewEvent), status: Status }), default: Problem },
      },
    },
    async (request) => {
      const { id } = await requestedReview(request);
      const { after, wait: seconds } = request.query;
      const reading = { read: () => store.events.after(id, after), enough: (items: ReviewEvent[]) => items.length > 0 };
      const items = await watch(store, id, reading, { seconds, signal: whileConnected(request) });
      // The status is read after the events, so that it is never older than they are.
      return { items, status: (await store.reviews.get(id)).status };
    },
  );

  api.get(
    '/reviews/:id/patch',
    {
      schema: {
        summary: 'Download the fixes as one patch for `git apply`',
        params,
        querystring: z.object({
          masked: z
            .stringbool()
            .default(false)
            .describe('With `true`, secrets are masked, for showing. The default is `false`'),
        }),
      },
    },
    async (request, reply) => {
      const patch = await patchOf(service, await requestedReview(request));
      return reply.type('text/x-diff').send(request.query.masked ? await service.redact(patch.toString()) : patch);
    },
  );

  api.get(
    '/reviews/:id/report',
    {
      schema: {
        summary: 'Render a review',
        params,
        querystring: z.object({ format: z.enum(formatNames).default('text').describe("The report's format") }),
      },
    },
    async (request, reply) => {
      const { contentType, render } = formats[request.query.format];
      return reply.type(contentType).send(render(await viewOf(service, await requestedReview(request), request.actor)));
    },
  );

  api.post(
    '/reviews/:id/decisions',
    {
      schema: {
        summary: 'Decide; `retry` returns the linked review',
        description:
          "Answers 409 if the review's state does not allow the action, or if somebody else decided first. After a " +
          "retry, the problem's `review` gives the path of the review to decide instead.",
        params,
        body: DecisionRequest,
        response: { 200: Review, default: Problem },
      },
    },
    async (request) => {
      const decided = await decide(service, await requestedReview(request), request.body, request.actor);
      return viewOf(
        service,
        await until(request, decided, forDecision, ({ stage }) => stage !== 'decision'),
        request.actor,
      );
    },
  );

  api.post(
    '/reviews/:id/cancel',
    {
      schema: {
        summary: 'Cancel a review and its calls in flight',
        params,
        response: { 200: Review, default: Problem },
      },
    },
    async (request) =>
      viewOf(service, await cancelReview(service, await requestedReview(request), request.actor), request.actor),
  );

  api.get(
    '/learnings',
    {
      schema: {
        summary: "List a project's confirmed and resolved findings",
        querystring: z.object({
          project: ProjectName.optional().describe(
            "The project. The default is the token's only project, or else `default`",
          ),
          cursor: Label.optional().describe('The `next` of the page before'),
        }),
        response: { 200: z.object({ items: z.array(Learning), next: z.string().nullable() }), default: Problem },
      },
    },
    ({ query, actor }) => learningsPage(service, projectOf(actor, query.project), query.cursor),
  );
}
