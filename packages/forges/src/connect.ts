import type { ForgeSettings } from '@tribunal/core';
import { adapterFor } from './adapters.ts';
import type { Forge } from './forge.ts';

const signedIn = new WeakMap<ForgeSettings, (repository: string) => Promise<Forge>>();

/** Signs in once for each forge, and opens one of its repositories. */
export async function connect(settings: ForgeSettings, repository: string): Promise<Forge> {
  const open = signedIn.get(settings) ?? (await adapterFor(settings).signIn());
  signedIn.set(settings, open);
  return open(repository);
}
