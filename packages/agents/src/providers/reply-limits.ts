// Ends a reply that goes quiet or grows too large, and counts what an unfinished one has used.
import type { Readable } from 'node:stream';
import { idleTimeoutMs, type Model, maxReplyBytesOf, type TokenCounts } from '@tribunal/core';
import { type ConversationRequest, ModelFailure, tokensIn } from './provider.ts';

/** Tribunal itself has ended the reply. */
class Stopped extends ModelFailure {
  /** The SDKs put an error of their own in the place of one that prints as anything like "timeout". */
  override toString = () => 'Stopped';
}

export const tooLong = (model: Model): ModelFailure =>
  new Stopped('unusable', `the reply was stopped at its limit of ${maxReplyBytesOf(model)} bytes (maxReplyBytes)`);

/** The SDKs wrap what their `fetch` throws. */
export function ownFailureIn(error: unknown): ModelFailure | undefined {
  if (error instanceof ModelFailure) return error;
  return error instanceof Error && error.cause ? ownFailureIn(error.cause) : undefined;
}

/** Calls `end` once the model's idle time has passed with no `refresh`. It keeps no process alive. */
export function idleTimer(model: Model, end: (failure: ModelFailure) => void): NodeJS.Timeout | undefined {
  const ms = idleTimeoutMs(model);
  if (ms === undefined) return undefined;
  const quiet = () => new Stopped('down', `it sent nothing for ${ms / 1_000}s, which is its idle limit (idleTimeout)`);
  return setTimeout(() => end(quiet()), Math.min(ms, 2 ** 31 - 1)).unref();
}

/** Calls `end` if a program goes quiet on both its streams, or prints too much. `finish` says which, if either. */
export function watchProgram(model: Model, { stdout, stderr }: Record<'stdout' | 'stderr', Readable>, end: () => void) {
  let stopped: ModelFailure | undefined;
  let bytes = 0;
  const stop = (failure: ModelFailure) => {
    stopped ??= failure;
    end();
  };
  const idle = idleTimer(model, stop);
  stderr.on('data', () => idle?.refresh());
  stdout.on('data', (piece) => {
    idle?.refresh();
    bytes += Buffer.byteLength(piece);
    if (bytes > maxReplyBytesOf(model)) stop(tooLong(model));
  });
  return {
    finish() {
      clearTimeout(idle);
      return stopped;
    },
  };
}

/** What a provider has seen of one turn's stream so far. */
export class Tally {
  /** The server has taken the question. */
  opened = false;
  reported: Partial<TokenCounts> = {};
  bytes = 0;

  constructor(private readonly model: Model) {}

  /** Counts what the model has written, its thinking and its tool calls too. Throws past the limit. */
  add(text: string): void {
    this.bytes += Buffer.byteLength(text);
    if (this.bytes > maxReplyBytesOf(this.model)) throw tooLong(this.model);
  }
}

/**
 * Reads one turn, and pays for it however it ends. What the server has not reported is estimated, so that budgets still
 * bind. A question that the server turned down before the model wrote anything costs nothing.
 */
export async function metered<Result>(
  model: Model,
  { signal, paid }: Pick<ConversationRequest, 'signal' | 'paid'>,
  sent: unknown,
  read: (tally: Tally) => Promise<Result>,
): Promise<Result> {
  const tally = new Tally(model);
  let stopped = false;
  try {
    return await read(tally);
  } catch (error) {
    stopped = ownFailureIn(error) instanceof Stopped;
    throw error;
  } finally {
    const { opened, reported, bytes } = tally;
    if (opened && (bytes > 0 || reported.outputTokens !== undefined || stopped || signal.aborted)) {
      await paid({
        inputTokens: reported.inputTokens || tokensIn(Buffer.byteLength(JSON.stringify(sent))),
        cachedTokens: reported.cachedTokens ?? 0,
        cacheWriteTokens: reported.cacheWriteTokens ?? 0,
        outputTokens: reported.outputTokens || tokensIn(bytes),
      });
    }
  }
}
