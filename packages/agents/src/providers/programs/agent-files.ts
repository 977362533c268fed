import { readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';

export const inertSuffix = '.inert';

/** From these, coding agents take hooks, MCP servers and instructions. On macOS they are found in any case. */
const loadedByAgents =
  /^(\.(claude|codex|agents|gemini|qwen|cursor|opencode|mcp\.json|aider\.conf\.yml)|opencode\.jsonc?|(CLAUDE|AGENTS|GEMINI)(\.local|\.override)?\.md)$/i;

/** Renames them throughout a copy of a revision, so that they can be read but are not obeyed. It follows no link. */
export async function disarmAgentFiles(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries) if (entry.isDirectory()) await disarmAgentFiles(join(folder, entry.name));
  for (const { name } of entries.filter((entry) => loadedByAgents.test(entry.name))) {
    const inert = join(folder, name + inertSuffix);
    await rm(inert, { recursive: true, force: true });
    await rename(join(folder, name), inert);
  }
}
