import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import manifest from '../../../package.json' with { type: 'json' };
import type { Io } from './io.ts';

export const { version } = manifest;

/** A file of the installed package. All built code lies directly in dist/. */
export const packaged = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

const standard = envPaths('tribunal', { suffix: '' });

export const cacheFolder = standard.cache;
export const defaultConfigFile = join(standard.config, 'config.yml');
export const dataFolder = ({ env, cwd }: Pick<Io, 'env' | 'cwd'>): string =>
  resolve(cwd, env.TRIBUNAL_DATA || standard.data);

/** Where the holder of a data folder leaves its `Endpoint` for other commands of the same user. */
export const endpointFile = (folder: string): string => join(folder, 'service.json');
