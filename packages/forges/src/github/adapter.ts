import type { GitHubSettings } from '@tribunal/core';
import type { ForgeAdapter } from '../forge.ts';
import { isAuthentic, readEvent } from './webhook.ts';

export const gitHubAdapter = (settings: GitHubSettings): ForgeAdapter => ({
  signIn: async () => (await import('./github.ts')).gitHub(settings),
  isAuthentic,
  readEvent,
  statusName: ({ targetBranch }) => (settings.statusPerBranch ? `${settings.status}/${targetBranch}` : settings.status),
  reportBytes: 65_000,
  canRequireStatus: true,
  copiesStatus: false,
});
