// `.tribunal.yml`, which is read from the base revision.
import { type Encodings, messageOf, parseOrRefuse, Refusal, RepositorySettings } from '@tribunal/core';
import { isPlainObject, omitBy } from 'es-toolkit';
import { checkedEncodings } from './encodings.ts';
import { textOf } from './file-text.ts';
import { foldersAbove } from './git/objects.ts';
import type { Snapshots } from './git/snapshots.ts';
import { fileBehind, settingsName } from './project-rules.ts';
import { displayPath } from './rendering.ts';
import { parseYaml } from './yaml.ts';

export interface Settings extends Omit<RepositorySettings, 'encodings'> {
  encodings: Encodings['patterns'];
}

const limits = { bytes: 128_000, keys: 1_000 };
const none: Settings = { ignore: [], policy: {}, encodings: [] };
const mistakenNames = ['.tribunal.yaml', 'tribunal.yml', 'tribunal.yaml', '.Tribunal.yml', '.github/.tribunal.yml'];

/** A mistake is returned, since what follows from it depends on the change. */
async function settingsIn(snapshots: Snapshots, revision: string, source: string): Promise<Settings | Refusal> {
  const entry = await snapshots.entry(revision, settingsName);
  const file = entry && (await fileBehind(snapshots, revision, settingsName, entry));
  if (!entry) return none;
  if (!file) return new Refusal('invalid', `${source} is not a file, nor a link to one in the repository.`);
  const { type, body } = (await snapshots.load([file.id]))(file.id);
  if (type === 'stub' || body.length > limits.bytes) {
    return new Refusal('too-large', `${source} has more than ${limits.bytes} bytes, or limits.fileBytes. Shorten it.`);
  }
  try {
    const written = parseYaml(textOf(settingsName, body), source, limits);
    // A key with everything under it commented out is an empty list or mapping.
    const given = isPlainObject(written) ? omitBy(written, (value) => value === null) : written;
    const settings = parseOrRefuse(RepositorySettings, given, source);
    return { ...settings, encodings: checkedEncodings(settings.encodings, `${source}: encodings`) };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const sentence = (error: Refusal) => messageOf(error).replace(/\.?$/, '.');

/**
 * Settings with a mistake may have been meant to tighten the policy, so they are not passed over in silence. Only the
 * change that repairs or removes them is reviewed without them.
 */
export async function readSettings(
  snapshots: Snapshots,
  { base, head }: { base: string; head: string },
): Promise<{ settings: Settings; notes: string[] }> {
  const [before, after] = [await snapshots.entry(base, settingsName), await snapshots.entry(head, settingsName)];
  const settings = await settingsIn(snapshots, base, `${settingsName} in the base revision`);
  const isEdited = before?.id !== after?.id;
  const proposed = await settingsIn(snapshots, head, `${settingsName} in this change`);
  if (!(settings instanceof Refusal)) {
    const breaks = isEdited && proposed instanceof Refusal;
    return { settings, notes: breaks ? [`${sentence(proposed)} Once it is merged, other changes are refused.`] : [] };
  }
  if (proposed instanceof Refusal) {
    const mistake = isEdited ? proposed : settings;
    throw new Refusal(mistake.kind, `${sentence(mistake)} Until that is repaired, only the repair is reviewed.`);
  }
  return {
    settings: none,
    notes: [`${sentence(settings)} This change repairs it, so only the operator's policy applies.`],
  };
}

/** Names the files that look like settings for these paths, and are not read. */
export async function strayedSettings(snapshots: Snapshots, base: string, paths: readonly string[]): Promise<string[]> {
  const nested = [...new Set(paths.flatMap(foldersAbove))].flatMap((folder) => (folder ? folder + settingsName : []));
  const hasOwn = (await snapshots.entry(base, settingsName)) !== undefined;
  const found = await snapshots.entries(base, [...(hasOwn ? [] : mistakenNames), ...nested]);
  return [...found.keys()]
    .slice(0, 5)
    .map((path) => `${displayPath(path)} is not read. A repository's settings are ${settingsName}, at its root.`);
}
