import { randomInt } from 'node:crypto';
import getPort from 'get-port';

/** A free port below those that the system hands out, so that no other test is given it while nothing listens. */
export const reservedPort = () =>
  getPort({ host: '127.0.0.1', port: Array.from({ length: 10 }, () => randomInt(20_000, 30_000)) });
