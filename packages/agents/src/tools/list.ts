import { displayPath, modes } from '@tribunal/targets';
import * as z from 'zod';
import { notFound, Revision, tool } from './tool.ts';

export const list = tool(
  'List a folder ("" is the root).',
  z.object({ path: z.string().default(''), revision: Revision }),
  async ({ snapshots, revision, lookups }, { path }) => {
    lookups.paths.push(`${path}/`);
    const entry = await snapshots.entry(revision, path);
    if (entry?.mode !== modes.tree) return notFound('folder', path);
    const children = await snapshots.children(entry.id);
    return children.map((child) => displayPath(child.path) + (child.mode === modes.tree ? '/' : ''));
  },
);
