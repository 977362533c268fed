import { Policy, ProjectName, projectOf, reaches, settingsFor } from '@tribunal/core';
import type { Service } from '@tribunal/reviews';
import * as z from 'zod';
import type { Api } from '../api.ts';
import { Problem } from '../problems.ts';

export function projectRoutes(api: Api, service: Service): void {
  const { store } = service;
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
    '/policy',
    {
      schema: {
        summary: "What a client must know of a project's policy before it submits",
        description: 'Answers `{ protocol }`, which runs when a request names none.',
        querystring: z.object({
          project: ProjectName.optional().describe(
            "The project. The default is the token's only project, or else `default`",
          ),
        }),
        response: { 200: Policy.pick({ protocol: true }), default: Problem },
      },
    },
    ({ query, actor }) => ({ protocol: settingsFor(service.config, projectOf(actor, query.project)).policy.protocol }),
  );
}
