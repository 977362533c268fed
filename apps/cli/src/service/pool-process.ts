// The entry of each process in a service's pool.
export { perform as default } from '@tribunal/reviews/perform';

// A terminal signals the whole group, and the service decides when its work ends.
for (const signal of ['SIGINT', 'SIGHUP'] as const) process.on(signal, () => {});
process.on('disconnect', () => process.exit());
