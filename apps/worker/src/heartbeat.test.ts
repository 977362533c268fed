import { expect, test } from '@jest/globals';
import { heartbeatIntervalMs } from './heartbeat.ts';

test.each([
  ['shop.a1b2c.tmprl.cloud:7233', 5_000],
  ['us-east-1.aws.api.temporal.io:7233', 5_000],
  ['temporal:7233', 1_000],
  [undefined, 1_000],
])('heartbeats to %s are %d ms apart', (address, expected) => expect(heartbeatIntervalMs(address)).toBe(expected));
