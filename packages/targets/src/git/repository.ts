import { execFile, spawn } from 'node:child_process';
import { PassThrough, type Readable } from 'node:stream';
import { promisify } from 'node:util';
import { Refusal } from '@tribunal/core';

export class GitError extends Error {}

const hardening = ['core.fsmonitor=false', 'core.hooksPath=/dev/null', 'core.splitIndex=false', 'gc.auto=0'];

/** Runs git in one repository, without a shell. */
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
  async run(args: readonly string[], input?: string | Uint8Array): Promise<string> {
    const running = promisify(execFile)('git', this.#arguments(args), { ...this.#options(), maxBuffer: 2 ** 29 });
    // If git exits without reading its input, the exit status says why.
    running.child.stdin?.on('error', () => {}).end(input);
    try {
      return (await running).stdout.replace(/\n$/, '');
    } catch (error) {
      const { code, stderr, message } = error as { code?: unknown; stderr?: string; message: string };
      if (code === 'ENOENT') throw new Refusal('invalid', 'git is not on the PATH. Install it.');
      throw new GitError(stderr?.trim() || message);
    }
  }

  /** For questions that git answers by failing. */
  async attempt(args: readonly string[], input?: string | Uint8Array): Promise<string | undefined> {
    return this.run(args, input).catch((error) => {
      if (error instanceof GitError) return undefined;
      throw error;
    });
  }

  stream(args: readonly string[], input: string): Readable {
    const child = spawn('git', this.#arguments(args), { ...this.#options(), stdio: ['pipe', 'pipe', 'ignore'] });
    const output = child.stdout.pipe(new PassThrough(), { end: false });
    child.stdin.on('error', () => {}).end(input);
    child.on('error', (error) => output.destroy(error));
    child.on('close', (code) => (code === 0 ? output.end() : output.destroy(new GitError(`git ${args[0]} failed.`))));
    return output.on('close', () => child.kill());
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

  #arguments(args: readonly string[]): string[] {
    return [...hardening.flatMap((setting) => ['-c', setting]), ...args];
  }

  #options() {
    const env = { ...this.env, GIT_LITERAL_PATHSPECS: '1', GIT_NO_REPLACE_OBJECTS: '1', GIT_OPTIONAL_LOCKS: '0' };
    return { cwd: this.folder, env, ...(this.signal && { signal: this.signal }) };
  }
}
