import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import { serveInProcess } from './in-process/command.ts';
import { startModels } from './models.ts';
import { installation, serve } from './service.ts';

/**
 * Gives a test file its stand-in models and one built service on the real Temporal. `configure` gets the models and returns config,
 * whose `projects` let one service try several policies. The fields are filled in before the first test.
 */
export function useService(configure = () => ({}), { script = {}, env = {}, start = serve } = {}) {
  const [models, service, installed] = [{}, {}, {}];
  beforeAll(async () => {
    Object.assign(models, await startModels(script));
    const config = { models: models.config(), shutdownGrace: '1s', ...(await configure(models)) };
    // A retry that one test leaves behind would call the models during a later one.
    config.policy = { autoRetry: false, ...config.policy };
    Object.assign(installed, installation(config, { env }));
    Object.assign(service, await start(installed));
  });
  beforeEach(() => models.reset());
  afterAll(async () => {
    await service.stop?.();
    await models.stop();
  });
  return { models, service, installed };
}

/** As `useService`, for tests of a decision: in-process/temporal/server.ts says what it leaves out. */
export const useServiceInProcess = (configure, options) => useService(configure, { ...options, start: serveInProcess });
