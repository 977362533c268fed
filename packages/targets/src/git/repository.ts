import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough, pipeline, Readable } from 'node:stream';
import { Refusal } from '@tribunal/core';
import { endWithThisProcess } from '../sandbox/orphan-guard.ts';
import { killGroup } from '../sandbox/process-tree.ts';

export class GitError extends Error {}

type Input = string | Uint8Array | Readable;

const hardening = ['core.fsmonitor=false', 'core.hooksPath=/dev/null', 'core.splitIndex=false', 'gc.auto=0'];

const mostOutputBytes = 500 * 1024 * 1024;

/** Runs git in one repository, without a shell. `signal` ends git together with the programs that it started. */
export class Repository {
  constructor(
    readonly folder: string,
    readonly env: NodeJS.ProcessEnv,
    private readonly signal?: AbortSignal,
  ) {}

  with(env: NodeJS.ProcessEnv): Repository {
    return new Repository(this.folder, { ...this.env, ...env }, this.signal);
  }

  /** Returns what git printed, without the final newline. */
  async run(args: readonly string[], input?: Input): Promise<string> {
    const child = this.#start(args, input);
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    let bytes = 0;
    const keepIn = (pieces: Buffer[]) => (piece: Buffer) => {
      bytes += piece.length;
      if (bytes > mostOutputBytes) this.#stop(child);
      else pieces.push(piece);
    };
    child.stdout.on('data', keepIn(stdout));
    child.stderr.on('data', keepIn(stderr));
    const [code] = await once(child, 'close').catch((error) => {
      if (error.code === 'ENOENT') throw new Refusal('invalid', 'git is not on the PATH. Install it.');
      throw new GitError(error.message);
    });
    if (bytes > mostOutputBytes) throw new GitError(`git printed more than ${mostOutputBytes} bytes.`);
    if (code === 0) return Buffer.concat(stdout).toString().replace(/\n$/, '');
    throw new GitError(Buffer.concat(stderr).toString().trim() || `git ${args.join(' ')} failed.`);
  }

  /** As `run`, but returns undefined if git fails. */
  async attempt(args: readonly string[], input?: string | Uint8Array): Promise<string | undefined> {
    return this.run(args, input).catch((error) => {
      if (error instanceof GitError) return undefined;
      throw error;
    });
  }

  stream(args: readonly string[], input: string): Readable {
    const child = this.#start(args, input);
    let said = '';
    child.stderr.setEncoding('utf8').on('data', (piece) => {
      said = (said + piece).slice(-2_000);
    });
    const output = child.stdout.pipe(new PassThrough(), { end: false });
    child.on('error', (error) => output.destroy(error));
    child.on('close', (code) =>
      code === 0 ? output.end() : output.destroy(new GitError(said.trim() || `git ${args[0]} failed.`)),
    );
    return output.on('close', () => child.pid && child.kill());
  }

  async commit(revision: string, field: string): Promise<string> {
    if (revision.startsWith('-')) {
      throw new Refusal('invalid', `${field} "${revision}" looks like a flag. Name a branch, tag or commit.`, field);
    }
    const id = await this.attempt(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
    if (id && /^[0-9a-f]+$/.test(id)) return id;
    const remedy = `Check the spelling, or fetch it first (git fetch origin ${revision}).`;
    throw new Refusal('invalid', `${field}: unknown revision "${revision}". ${remedy}`, field);
  }

  async isShallow(): Promise<boolean> {
    return (await this.run(['rev-parse', '--is-shallow-repository'])) === 'true';
  }

  /**
   * In a shallow history git can name a common ancestor that is not the best one. Its answer is sure only if every
   * commit that the two do not share came with its parents.
   */
  async showsMergeBase(base: string, head: string): Promise<boolean> {
    const roots = await this.attempt(['rev-list', '--max-parents=0', '--end-of-options', `${base}...${head}`, '--']);
    return roots === '' || (roots !== undefined && !(await this.isShallow()));
  }

  async mergeBase(base: string, head: string, field: string): Promise<string> {
    const id = await this.attempt(['merge-base', base, head]);
    if (id) return id;
    const message = (await this.isShallow())
      ? 'This shallow clone has no merge base for the two revisions. Run git fetch --unshallow, or clone with fetch-depth: 0.'
      : 'The two revisions share no history, so there is no merge base. Name the branch that this one started from.';
    throw new Refusal('invalid', message, field);
  }

  #start(args: readonly string[], input: Input | undefined) {
    const { signal } = this;
    signal?.throwIfAborted();
    const child = spawn('git', [...hardening.flatMap((setting) => ['-c', setting]), ...args], {
      cwd: this.folder,
      env: { ...this.env, GIT_LITERAL_PATHSPECS: '1', GIT_NO_REPLACE_OBJECTS: '1', GIT_OPTIONAL_LOCKS: '0' },
      // Only then does it lead a process group. Otherwise it stays in ours, where Ctrl-C reaches it.
      detached: signal !== undefined,
    });
    if (signal) endWithThisProcess(child);
    const stop = () => this.#stop(child);
    signal?.addEventListener('abort', stop);
    child.on('close', () => signal?.removeEventListener('abort', stop));
    // If git exits without reading its input, the exit status says why.
    if (input instanceof Readable) pipeline(input, child.stdin, () => {});
    else child.stdin.on('error', () => {}).end(input);
    return child;
  }

  #stop(child: ChildProcess): void {
    // Killing a child that could not be started would signal this process's own group.
    if (child.pid === undefined) return;
    if (this.signal) killGroup(child.pid);
    child.kill();
  }
}
