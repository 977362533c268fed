import { Overview, OverviewFilter } from '@tribunal/core';
import { overviewOf, type Service } from '@tribunal/reviews';
import type { Api } from '../api.ts';
import { Problem } from '../problems.ts';

export function overviewRoutes(api: Api, { store }: Service): void {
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
