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

/**
 * As `useService`, for tests of a decision: in-process/temporal/server.ts says what it leaves out. With END_TO_END set,
 * and to record histories, the same tests run on the built service and the real Temporal.
 */
export function useServiceInProcess(configure, options) {
  const { END_TO_END, RECORD_HISTORIES } = process.env;
  return useService(configure, { ...options, start: END_TO_END || RECORD_HISTORIES ? serve : serveInProcess });
}
