import { Connection } from '@temporalio/client';
import { type Config, messageOf, ReviewOptions, settingsFor, shownModel } from '@tribunal/core';
import { table } from '@tribunal/reports';
import { seatReview } from '@tribunal/reviews';
import { Sandbox } from '@tribunal/targets';
import { Repository } from '@tribunal/targets/client';
import which from 'which';
import { withClient } from './client/client.ts';
import { advertised } from './client/locator.ts';
import { dataFolder } from './installation.ts';
import { exitCodes, type Io } from './io.ts';
import { loadConfig, missingKey } from './service/config.ts';
import { externalTemporal, openStore } from './service/connections.ts';
import { DataFolder } from './service/data-folder.ts';
import { findTemporalCli } from './service/temporal-cli.ts';

/** Says what it found, or throws what is wrong. */
type Probe = () => Promise<string>;

async function temporal({ env }: Io): Promise<string> {
  const external = externalTemporal(env);
  if (!external) return `embedded, ${(await findTemporalCli(env)) ?? 'to be installed at the first start'}`;
  const { connectionOptions, namespace } = external;
  // Retrying would bury the cause, such as an untrusted certificate, under a missed deadline.
  const connection = Connection.lazy({ ...connectionOptions, interceptors: [] });
  try {
    await connection.withDeadline(Date.now() + 5_000, () =>
      connection.workflowService.describeNamespace({ namespace }),
    );
    return `${connectionOptions.address}, namespace ${namespace}`;
  } finally {
    await connection.close();
  }
}

async function sandbox(config: Config): Promise<string> {
  if (config.sandbox.kind === 'none') return "none: checks run unconfined, with the service user's rights";
  const obstacle = await new Sandbox(config.sandbox).obstacle();
  if (!obstacle) return config.sandbox.kind;
  const policies = ['', ...Object.keys(config.projects)].map((project) => settingsFor(config, project).policy);
  if (policies.some(({ checks }) => checks.length > 0)) throw new Error(`checks refuse to run: ${obstacle}`);
  return `no check is configured, and none could run: ${obstacle}`;
}

function configProbes(io: Io, config: Config): Record<string, Probe> {
  const models = Object.entries(config.models).map(([name, model]): [string, Probe] => [
    `model ${name}`,
    async () => {
      const variable = missingKey(model, io.env);
      if (variable) throw new Error(`${variable} is not set`);
      if (model.provider === 'command') await which(model.command[0] ?? '');
      return `${model.provider} ${shownModel({ ...model, name })}, not called`;
    },
  ]);
  return {
    ...Object.fromEntries(models),
    async seats() {
      const { policy } = settingsFor(config, 'default');
      const { seats, independence } = seatReview(config, 'default', {
        protocol: policy.protocol,
        policy,
        options: ReviewOptions.parse({}),
      });
      return `${seats.map(({ id, model }) => `${id} ${model.name}`).join(', ')}; independence ${independence.level}`;
    },
    sandbox: () => sandbox(config),
  };
}

async function localProbes(io: Io): Promise<Record<string, Probe>> {
  const loading = loadConfig(io);
  const config = await loading.then(
    (loaded) => loaded.config,
    () => undefined,
  );
  return {
    config: async () => (await loading).file ?? 'no file, so models come from ANTHROPIC_API_KEY and OPENAI_API_KEY',
    ...(config && configProbes(io, config)),
    temporal: () => temporal(io),
    async database() {
      const folder = new DataFolder(dataFolder(io));
      await (await openStore(io.env, folder)).close();
      return io.env.DATABASE_URL ? 'PostgreSQL' : folder.database;
    },
    service: async () => (await advertised(io))?.url ?? 'not running; a command starts it when it needs to',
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

/** Checks everything that a review needs, without paying for a model call. */
export async function doctor(io: Io): Promise<number> {
  const probes = {
    git: () => new Repository(io.cwd, io.env).run(['--version']),
    ...(io.env.TRIBUNAL_URL ? remoteProbes(io) : await localProbes(io)),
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
