import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import type { Logger } from 'pino';

interface Running {
  pid: number;
  port: number;
  /** A namespace that only this server has, which proves that the process behind a port is ours. */
  mark: string;
}

const tuning = [
  // The outbox forgets a message once Temporal has taken it, so that must outlast a power cut.
  ...['journal_mode=WAL', 'synchronous=FULL', 'fullfsync=ON'].flatMap((pragma) => ['--sqlite-pragma', pragma]),
  ...[
    // Without this, fairness keys are ignored in silence. With several partitions, they are fair only within each.
    'matching.enableFairness=true',
    'matching.numTaskqueueReadPartitions=1',
    'matching.numTaskqueueWritePartitions=1',
    'history.transferProcessorMaxPollRPS=1000',
    // A step goes straight to the worker that asks for it, if that has a free slot.
    'system.enableActivityEagerExecution=true',
  ].flatMap((setting) => ['--dynamic-config-value', setting]),
];

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

/** A zombie process still accepts signals, so it is told apart by its state. */
function isAlive(pid: number): boolean {
  try {
    return (
      signal(pid, 0) && !/\) Z /.test(process.platform === 'linux' ? readFileSync(`/proc/${pid}/stat`, 'latin1') : '')
    );
  } catch {
    return false;
  }
}

/** What it has acknowledged is in its file, so there is no need to sit out its slow, graceful stop. */
async function end(pid: number): Promise<void> {
  signal(pid, 'SIGKILL');
  for (let waited = 0; isAlive(pid) && waited < 5_000; waited += 10) await sleep(10);
}

/** The file of the server that has this mark. Undefined if it has ended, and its id may have passed to another program. */
function fileServedBy({ pid, mark }: Running): string | undefined {
  try {
    const command =
      process.platform === 'linux'
        ? readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ')
        : execFileSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' });
    return command.includes(` --namespace ${mark} `)
      ? / --db-filename (.*?temporal\.db) --/s.exec(command)?.[1]
      : undefined;
  } catch {
    return undefined;
  }
}

const realPathOf = (file: string) => (existsSync(file) ? realpathSync(file) : undefined);

/** Far cheaper than a call that fails. */
function listens(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
}

async function answers({ pid, port, mark }: Running, timeoutMs: number): Promise<boolean> {
  const { Connection } = await import('@temporalio/client');
  for (const deadline = Date.now() + timeoutMs; isAlive(pid) && Date.now() < deadline; await sleep(25)) {
    if (!(await listens(port))) continue;
    const connection = Connection.lazy({ address: `127.0.0.1:${port}`, interceptors: [] });
    const asked = connection.withDeadline(Date.now() + 2_000, () =>
      connection.workflowService.describeNamespace({ namespace: mark }),
    );
    if (await asked.then(Boolean, () => false).finally(() => connection.close())) return true;
  }
  return false;
}

/** Temporal's development server, on loopback and backed by a file in the data folder, whose lock the caller holds. */
export class EmbeddedTemporal {
  #running: Running | undefined;
  readonly #stopping = new AbortController();
  #supervision: Promise<void> | undefined;
  readonly #stateFile: string;
  readonly #logFile: string;
  readonly #database: string;

  constructor(
    private readonly program: string,
    private readonly folder: string,
    private readonly log: Logger,
  ) {
    this.#stateFile = join(folder, 'temporal.json');
    this.#logFile = join(folder, 'temporal.log');
    this.#database = join(folder, 'temporal.db');
  }

  /** Returns the server's address. `meanwhile` runs while a new one starts. */
  async start(meanwhile?: () => Promise<unknown>): Promise<string> {
    const left = this.#leftBehind();
    this.#running = (left && (await this.#takeOver(left))) ?? (await this.#launchAnywhere(left?.mark, meanwhile));
    this.#supervision = this.#supervise();
    return `127.0.0.1:${this.#running.port}`;
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#supervision;
    const pid = this.#running?.pid;
    if (pid === undefined) return;
    await end(pid);
    rmSync(this.#stateFile, { force: true });
  }

  #leftBehind(): Running | undefined {
    try {
      return JSON.parse(readFileSync(this.#stateFile, 'utf8'));
    } catch {
      return undefined;
    }
  }

  /**
   * A server that outlived a killed service holds the file, so it is kept, or ended if it does not answer or its folder
   * has moved. The server of a folder that this one was copied from has the same mark, and is left alone.
   */
  async #takeOver(left: Running): Promise<Running | undefined> {
    const named = fileServedBy(left);
    if (named === undefined) return undefined;
    const file = realPathOf(named);
    if (file && file !== realPathOf(this.#database)) return undefined;
    if (file && (await answers(left, 8_000))) return left;
    await end(left.pid);
    return undefined;
  }

  /** Another program can take a free port before Temporal does, so a start gets a second chance. */
  async #launchAnywhere(mark: string | undefined, meanwhile?: () => Promise<unknown>): Promise<Running> {
    const launch = async () => {
      const port = await getPort({ host: '127.0.0.1' });
      const [running] = await Promise.all([this.#launch(port, mark), meanwhile?.().catch(() => {})]);
      return running;
    };
    return launch().catch(launch);
  }

  async #launch(port: number, mark = `tribunal-${randomBytes(6).toString('hex')}`): Promise<Running> {
    const output = openSync(this.#logFile, 'w');
    const where = ['--ip', '127.0.0.1', '--port', String(port), '--db-filename', this.#database];
    const child = spawn(
      this.program,
      ['server', 'start-dev', '--headless', '--log-level', 'error', '--namespace', mark, ...where, ...tuning],
      {
        // Ctrl-C must reach only the service, which still needs Temporal while it drains.
        detached: true,
        stdio: ['ignore', output, output],
        env: { HOME: this.folder, GOGC: '200' },
      },
    );
    closeSync(output);
    // For a child that could not be spawned, Node would signal this process's own group.
    const kill = () => child.pid !== undefined && child.kill('SIGKILL');
    // A second Ctrl-C ends this process without stopping the service first.
    process.on('exit', kill);
    child.on('exit', () => process.off('exit', kill));
    child.on('error', (error) => this.log.error({ err: error }, 'Temporal could not be started')).unref();
    const running = child.pid === undefined ? undefined : { pid: child.pid, port, mark };
    if (running) writeFileSync(this.#stateFile, JSON.stringify(running));
    if (running && (await answers(running, 60_000))) return running;
    kill();
    throw new Error(
      `Temporal (${this.program}) did not start. ${readFileSync(this.#logFile, 'utf8').trim().slice(-500)}`,
    );
  }

  async #supervise(): Promise<void> {
    while (await sleep(1_000, true, { signal: this.#stopping.signal }).catch(() => false)) {
      if (!this.#running || isAlive(this.#running.pid)) continue;
      this.log.warn('Temporal has stopped; starting it again');
      this.#running = await this.#launch(this.#running.port, this.#running.mark).catch((error) => {
        this.log.error({ err: error }, 'Temporal could not be restarted');
        return this.#running;
      });
    }
  }
}
