// A service at work on a check and a command seat that never end, for tests that then kill it.
import { randomInt } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { commandLines } from './processes.ts';
import { eventually, filesTarget, installation, serve } from './service.ts';

export const scratchFoldersIn = (folder) => readdirSync(folder).filter((name) => name.startsWith('tribunal-'));

/** `sleepers` counts what the check and the seat have started, each a grandchild of the service. */
export async function busyService(models, sandbox, env) {
  const seconds = randomInt(1e8, 1e9);
  const command = ['sh', '-c', `sleep ${seconds} & wait`];
  const config = {
    models: { ...models.config(), agent: { provider: 'command', command, workspace: 'snapshot' } },
    seats: { reviewers: ['claude', 'gpt'] },
    sandbox,
    projects: {
      checked: { policy: { protocol: 'gates', checks: [{ name: 'test', command }] } },
      seated: { seats: { reviewers: ['agent', 'claude'] } },
    },
  };
  const service = await serve(installation(config, { env }));
  const sleepers = () => commandLines().match(new RegExp(`^sleep ${seconds}$`, 'gm'))?.length ?? 0;
  for (const project of Object.keys(config.projects))
    await service.submit({ project, target: filesTarget({ 'app.js': 'run();\n' }) });
  await eventually(() => sleepers() === 2);
  return { ...service, sleepers };
}
