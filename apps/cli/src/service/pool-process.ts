// The entry of each process in a service's pool.
import { setFlagsFromString } from 'node:v8';

export { perform as default } from '@tribunal/reviews/perform';

// On a large machine V8 lets garbage grow to several times the live heap.
setFlagsFromString('--heap-growing-percent=30');
// A terminal signals the whole group, and the service decides when its work ends.
for (const signal of ['SIGINT', 'SIGHUP'] as const) process.on(signal, () => {});
process.on('disconnect', () => process.exit());
