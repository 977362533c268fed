import { messageOf, parseOrRefuse, Refusal } from '@tribunal/core';
import { RecordedChange } from '@tribunal/evaluation';
import type { Io } from '../io.ts';
import { readText } from '../user-files.ts';

function parseLine(line: string, source: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new Refusal('invalid', `${source} is not JSON (${messageOf(error)}). Write each change on one line.`);
  }
}

export async function readRecording(io: Io, file: string): Promise<RecordedChange[]> {
  const changes = new Map<string, RecordedChange>();
  for (const [index, line] of (await readText(io, file)).split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue;
    const source = `${file}, line ${index + 1}`;
    const change = parseOrRefuse(RecordedChange, parseLine(line, source), source);
    if (changes.has(change.id))
      throw new Refusal('invalid', `${source}: id: "${change.id}" is on an earlier line too.`);
    changes.set(change.id, change);
  }
  if (changes.size === 0) throw new Refusal('invalid', `${file} is empty, so there is nothing to replay.`);
  return [...changes.values()];
}
