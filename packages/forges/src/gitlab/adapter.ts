import type { GitLabSettings } from '@tribunal/core';
import type { ForgeAdapter } from '../forge.ts';
import { isAuthentic, readEvent } from './webhook.ts';

export const gitLabAdapter = (settings: GitLabSettings): ForgeAdapter => ({
  signIn: async () => (await import('./gitlab.ts')).gitLab(settings),
  isAuthentic,
  readEvent,
  statusName: () => settings.status,
  // The comment is on the last of the lines.
  suggestionFence: (lines) => `suggestion:-${lines - 1}+0`,
  reportBytes: 250_000,
  canRequireStatus: false,
  copiesStatus: true,
});
