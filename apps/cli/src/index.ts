import { setMaxListeners } from 'node:events';
import { isatty } from 'node:tty';
import { setFlagsFromString } from 'node:v8';
import { exitCodes } from './io.ts';
import { main } from './main.ts';

const interruption = new AbortController();
// Every request in flight listens to it.
setMaxListeners(0, interruption.signal);
let reload: (() => void) | undefined;
const onReload = (wanted: () => void) => {
  reload = wanted;
};
// A terminal that closes sends SIGHUP too, and must not leave a service behind.
const terminals = [0, 1, 2].filter(isatty);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  let first = 0;
  process.on(signal, () => {
    if (signal === 'SIGHUP' && reload && terminals.every(isatty)) return reload();
    // npm passes on a Ctrl-C that the terminal has sent already, so only a later one means "stop now".
    if (first > 0 && Date.now() - first > 1_000) process.exit(exitCodes.incomplete);
    first ||= Date.now();
    interruption.abort();
  });
}
// Node's own code for a crash is 1, which CI would read as a failed gate.
process.on('uncaughtException', (error) => {
  console.error(error);
  process.exit(exitCodes.incomplete);
});

// On a large machine V8 lets garbage grow to several times the live heap, and a service is sized by its peak.
// Any new flag makes V8 refuse all saved bytecode, Node's own too, so this waits until the start is over.
setTimeout(() => setFlagsFromString('--heap-growing-percent=30'), 15_000).unref();

const { env, stdout, stderr } = process;
// A reader such as head may close the pipe early, which changes nothing about the result.
for (const stream of [stdout, stderr]) stream.on('error', () => {});
const io = {
  env,
  cwd: process.cwd(),
  stdin: process.stdin,
  stdout,
  stderr,
  interrupted: interruption.signal,
  onReload,
};
void main(process.argv.slice(2), io).then(async (code) => {
  await Promise.all([stdout, stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))));
  process.exit(code);
});
