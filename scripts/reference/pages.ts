import { apiPage, servedOpenApi } from './api.ts';
import { commandsPage } from './commands.ts';
import { configPage } from './config.ts';

/** How to make each generated page, by its path in the repository. */
export const referencePages: Record<string, () => string | Promise<string>> = {
  'docs/reference/config.md': configPage,
  'docs/reference/commands.md': commandsPage,
  'docs/reference/api.md': async () => apiPage(await servedOpenApi()),
};
