import { inertJson, inertLine, table } from '@tribunal/reports';
import type { Command } from 'commander';
import { withClient } from '../client.ts';
import { type Io, type Schedule, say } from '../io.ts';
import { formatOption } from '../output.ts';

type ListFlags = { project?: string; format: string };

async function list(io: Io, { project, format }: ListFlags): Promise<void> {
  const items = await withClient(io, 'reader', (client) => client.memories(project));
  const rows = items.map(({ id, at, by, path, reason }) => [id, at.slice(0, 10), by, path, reason]);
  io.stdout.write(format === 'json' ? inertJson({ items }) : table([['ID', 'DATE', 'BY', 'FILE', 'REASON'], ...rows]));
}

async function forget(io: Io, id: string): Promise<void> {
  const { path } = await withClient(io, 'reader', (client) => client.forget(id));
  say(io, inertLine(`Forgot ${id}. Later reviews of ${path} will not be shown it.`));
}

export function addMemory(program: Command, schedule: Schedule): void {
  const memory = program
    .command('memory')
    .description('list and forget the reasons for dismissals that seats are shown');
  memory
    .command('list')
    .description("list a project's memories, newest first")
    .option('--project <name>', "the project (default: the token's only project, or else default)")
    .addOption(formatOption(['text', 'json']))
    .action((flags: ListFlags) => schedule((io) => list(io, flags)));
  memory
    .command('forget')
    .description('show a memory to no later review; the dismissal itself stays')
    .argument('<id>', "the memory's id")
    .action((id: string) => schedule((io) => forget(io, id)));
}
