import type { ForgeSettings } from '@tribunal/core';
import type { Forge } from './forge.ts';

const signedIn = new WeakMap<ForgeSettings, (repository: string) => Promise<Forge>>();

/** A forge's library is loaded only once that forge is used. */
export async function connect(settings: ForgeSettings, repository: string): Promise<Forge> {
  const open =
    signedIn.get(settings) ??
    (settings.kind === 'github'
      ? (await import('./github/github.ts')).gitHub(settings)
      : (await import('./gitlab/gitlab.ts')).gitLab(settings));
  signedIn.set(settings, open);
  return open(repository);
}
