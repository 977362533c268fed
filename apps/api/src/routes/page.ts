import { basename } from 'node:path';
import staticFiles from '@fastify/static';
import type { Api } from '../api.ts';

/** The page runs its own files and talks to its own origin. No string can become markup or code in it. */
const contentSecurityPolicy = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** Serves the built page. Only the files that are in `folder` now get a route. */
export async function pageRoutes(api: Api, folder: string): Promise<void> {
  await api.register(staticFiles, {
    root: folder,
    wildcard: false,
    cacheControl: false,
    setHeaders: (reply, path) =>
      reply.headers({
        'content-security-policy': contentSecurityPolicy,
        'cross-origin-opener-policy': 'same-origin',
        'referrer-policy': 'same-origin',
        // Every other file has a hash of its content in its name.
        'cache-control': basename(path) === 'index.html' ? 'no-cache' : 'public, max-age=31536000, immutable',
      }),
  });
}
