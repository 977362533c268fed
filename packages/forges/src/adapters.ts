import type { ForgeSettings } from '@tribunal/core';
import type { ForgeAdapter } from './forge.ts';
import { giteaAdapter } from './gitea/adapter.ts';
import { gitHubAdapter } from './github/adapter.ts';
import { gitLabAdapter } from './gitlab/adapter.ts';

type SettingsByKind = { [Settings in ForgeSettings as Settings['kind']]: Settings };

const adapters: { [Kind in keyof SettingsByKind]: (settings: SettingsByKind[Kind]) => ForgeAdapter } = {
  github: gitHubAdapter,
  gitlab: gitLabAdapter,
  gitea: giteaAdapter,
};

export const adapterFor = <Kind extends keyof SettingsByKind>(
  settings: SettingsByKind[Kind] & { kind: Kind },
): ForgeAdapter => adapters[settings.kind as Kind](settings);
