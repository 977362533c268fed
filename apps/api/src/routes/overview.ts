import { Overview, OverviewFilter, reaches } from '@tribunal/core';
import { overviewOf, type Service } from '@tribunal/reviews';
import * as z from 'zod';
import type { Api } from '../api.ts';
import { Problem } from '../problems.ts';

export function overviewRoutes(api: Api, { store }: Service): void {
  api.get(
    '/projects',
    {
      schema: {
        summary: 'List the projects that have reviews',
        response: { 200: z.object({ items: z.array(z.string()) }), default: Problem },
      },
    },
    async ({ actor }) => ({ items: (await store.reviews.projects()).filter((project) => reaches(actor, project)) }),
  );

  api.get(
    '/overview',
    {
      schema: {
        summary: "Count gates and cost by day and by project, and what became of each model's findings",
        querystring: OverviewFilter,
        response: { 200: Overview, default: Problem },
      },
    },
    ({ query, actor }) => overviewOf(store, query, actor),
  );
}
