import { existsSync } from 'node:fs';
import { probeModel, redactor } from '@tribunal/agents';
import {
  type Config,
  isConfined,
  type Model,
  type ModelSettings,
  messageOf,
  ReviewOptions,
  type Seat,
  settingsFor,
  shownModel,
  whyBarred,
} from '@tribunal/core';
import { table } from '@tribunal/reports';
import { seatReview } from '@tribunal/reviews';
import { probeExplorer, Sandbox, type SandboxHost, Workspaces } from '@tribunal/targets';
import { Repository } from '@tribunal/targets/client';
import { uniqBy } from 'es-toolkit';
import which from 'which';
import { withClient } from './client.ts';
import { dataFolder, packaged } from './installation.ts';
import { exitCodes, type Io } from './io.ts';
import { findLocalService, requireNamedConfig } from './local-service.ts';
import { accessProbes } from './service/access-probes.ts';
import { loadConfig, missingKey, secretsOf } from './service/config.ts';
import { openStore, useProxies } from './service/connections.ts';
import { DataFolder } from './service/data-folder.ts';
import { sandboxHost } from './service/sandbox.ts';
import { temporalProbe } from './service/temporal-probe.ts';

/** Says what it found, or throws what is wrong. */
type Probe = () => Promise<string>;

interface Flags {
  full?: boolean | undefined;
  offline?: boolean | undefined;
}

/** Every command that some policy runs in the sandbox, and whether a review needs it. */
function sandboxedCommands(config: Config) {
  const commands = ['', ...Object.keys(config.projects)].flatMap((project) => {
    const { checks, setup, testCommand } = settingsFor(config, project).policy;
    return [
      ...checks.map(({ name, command, required }) => ({ name: `the check "${name}"`, command, required })),
      ...(setup ? [{ name: 'the setup', command: setup.command, required: true }] : []),
      ...(testCommand ? [{ name: 'testCommand', command: testCommand, required: true }] : []),
    ];
  });
  return uniqBy(commands, (each) => JSON.stringify(each));
}

async function sandboxProbe(config: Config, sandbox: Sandbox, host: SandboxHost): Promise<string> {
  const commands = sandboxedCommands(config);
  const obstacle = await sandbox.obstacle();
  if (obstacle && commands.length > 0) throw new Error(`checks refuse to run: ${obstacle}`);
  if (obstacle) return `no check is configured, and none could run: ${obstacle}`;

  const missing: { message: string; required: boolean }[] = [];
  for (const { name, command, required } of commands) {
    const problem = await sandbox.missingProgram(command);
    if (problem) missing.push({ message: `${name} cannot start: ${problem}`, required });
  }
  const problems = missing.map(({ message }) => message);
  if (missing.some(({ required }) => required))
    throw new Error(`${problems.join('; ')}. Install it, or give its folder in sandbox.mounts and sandbox.env.PATH.`);
  const { kind } = config.sandbox;
  if (kind === 'none') return ["none: checks run unconfined, with the service user's rights", ...problems].join('; ');
  return [kind === 'bubblewrap' ? `bubblewrap, ${await host.bubblewrap()}` : kind, ...problems].join('; ');
}

async function programProbe(model: Extract<ModelSettings, { provider: 'command' }>, sandbox: Sandbox) {
  await which(model.command[0] ?? '');
  if (!isConfined(model, sandbox.settings)) return "unconfined, with the service user's rights";
  const obstacle = await sandbox.seatObstacle();
  if (obstacle) throw new Error(obstacle);
  const absent = model.mounts?.find((path) => !existsSync(path));
  if (absent) throw new Error(`its mount ${absent} does not exist`);
  return 'in the sandbox, with no login but what its variables and mounts give it';
}

async function modelProbe(io: Io, config: Config, model: Model, sandbox: Sandbox, { full = false, offline }: Flags) {
  const variable = missingKey(model, io.env);
  if (variable) throw new Error(`${variable} is not set`);
  const named = `${('agent' in model && model.agent) || model.provider} ${shownModel(model)}`;
  const program = model.provider === 'command' ? `; ${await programProbe(model, sandbox)}` : '';
  // There is no telling what one run of a program costs.
  if (offline || (program && !full)) return `${named}, not called${program}`;

  const programHost = { workspaces: new Workspaces(sandbox), models: config.models };
  const found = await probeModel(model, { full, programHost, signal: io.interrupted }).catch(async (error) => {
    const cause = await redactor(secretsOf(config, io.env))(messageOf(error));
    throw new Error(`${named}: ${cause.slice(0, 500)}`);
  });
  return `${named}: ${found}${program}`;
}

function configProbes(
  io: Io,
  { config, file }: { config: Config; file: string | null },
  flags: Flags,
): Record<string, Probe> {
  const host = sandboxHost(io, () => config, file);
  const sandbox = new Sandbox(() => config.sandbox, host);
  const models = Object.entries(config.models).map(([name, model]): [string, Probe] => [
    `model ${name}`,
    () => modelProbe(io, config, { ...model, name }, sandbox, flags),
  ]);
  return {
    ...Object.fromEntries(models),
    ...accessProbes(config, io.env),
    async seats() {
      const { policy } = settingsFor(config, 'default');
      const { seats, independence } = seatReview(config, 'default', {
        protocol: policy.protocol,
        policy,
        options: ReviewOptions.parse({}),
      });
      const fallbacksOf = (seat: Seat) =>
        (seat.fallbacks ?? []).map((model) => {
          const barred = whyBarred(model, seat, { seats, independence, policy, follows: [] });
          return barred ? ` (not ${model.name}: ${barred})` : ` or ${model.name}`;
        });
      const described = seats.map((seat) => `${seat.id} ${seat.model.name}${fallbacksOf(seat).join('')}`);
      return `${described.join(', ')}; independence ${independence.level}`;
    },
    sandbox: () => sandboxProbe(config, sandbox, host),
    async running() {
      const obstacle = settingsFor(config, 'default').policy.run ? await sandbox.runObstacle() : 'policy.run is off.';
      return obstacle ? `seats only read: ${obstacle}` : 'seats may run code, and findings are reproduced';
    },
  };
}

async function localProbes(io: Io, flags: Flags): Promise<Record<string, Probe>> {
  useProxies(io.env);
  const loading = loadConfig(io);
  const loaded = await loading.catch(() => undefined);
  return {
    config: async () => (await loading).file ?? 'no file, so models come from ANTHROPIC_API_KEY and OPENAI_API_KEY',
    ...(loaded && configProbes(io, loaded, flags)),
    async reading() {
      await probeExplorer(packaged('dist/parser.js'), io.interrupted);
      return 'code can be parsed and searched';
    },
    temporal: () => temporalProbe(io.env),
    async database() {
      const folder = new DataFolder(dataFolder(io));
      await (await openStore(io.env, folder)).close();
      return io.env.DATABASE_URL ? 'PostgreSQL' : folder.database;
    },
    async service() {
      const found = await findLocalService(io);
      if (found) await requireNamedConfig(io, found);
      return found?.url ?? 'not running; a command starts it when it needs to';
    },
  };
}

function remoteProbes(io: Io): Record<string, Probe> {
  return {
    service: () =>
      withClient(io, 'reader', async (client) => {
        const { name, role, projects } = await client.me();
        return `${io.env.TRIBUNAL_URL}, as ${name} (${role}; ${projects?.join(' ') ?? 'every project'})`;
      }),
  };
}

/** Checks everything that a review needs. */
export async function doctor(io: Io, flags: Flags): Promise<number> {
  const probes = {
    git: () => new Repository(io.cwd, io.env).run(['--version']),
    ...(io.env.TRIBUNAL_URL ? remoteProbes(io) : await localProbes(io, flags)),
  };
  const rows = await Promise.all(
    Object.entries(probes).map(([name, probe]) =>
      probe().then(
        (found) => ['ok', name, found],
        (error) => ['FAIL', name, messageOf(error)],
      ),
    ),
  );
  io.stdout.write(table(rows));
  return rows.some(([status]) => status === 'FAIL') ? exitCodes.usage : 0;
}
