import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import { startModels } from './models.ts';
import { installation, serve } from './service.ts';

/**
 * Gives a test file its stand-in models and one running service. `configure` gets the models and returns config,
 * whose `projects` let one service try several policies. The fields are filled in before the first test.
 */
export function useService(configure = () => ({}), { script = {}, env = {} } = {}) {
  const [models, service, installed] = [{}, {}, {}];
  beforeAll(async () => {
    Object.assign(models, await startModels(script));
    const config = { models: models.config(), shutdownGrace: '1s', ...(await configure(models)) };
    Object.assign(installed, installation(config, { env }));
    Object.assign(service, await serve(installed));
  });
  beforeEach(() => models.reset());
  afterAll(async () => {
    await service.stop?.();
    await models.stop();
  });
  return { models, service, installed };
}
