// Some servers cut a prompt that is too long for them, answer what is left, and say nothing. Only their count of input
// tokens gives it away, and that count is no evidence unless it could be a real one.
import type { TokenCounts } from '@tribunal/core';
import { once } from 'es-toolkit';
import { ModelFailure, type Prompt, tokensIn } from './provider.ts';

/** No server has a smaller context. A lower count is a made-up one, or leaves out what was cached. */
const smallestContext = 2_040;
/** A turn may be sent without the definitions of the tools. */
const toolTokens = 700;

/** About the fewest tokens that any tokenizer makes of a text. White space can cost next to nothing. */
export function fewestTokens(text: string): number {
  const piece = /[^\s\p{L}\p{N}]?\p{L}{1,12}|\p{N}{1,3}|[^\s\p{L}\p{N}]{1,64}/gu;
  let count = 0;
  while (piece.test(text)) count++;
  return Math.min(count, tokensIn(Buffer.byteLength(text)));
}

/** Ollama cuts a prompt to its context, or to half of that and two more, and a context is a round number. */
function isContextSize(tokens: number): boolean {
  const isPowerOfTwo = Math.abs(tokens - 2 ** Math.round(Math.log2(tokens))) <= 8;
  const isHalf = [500, 512].some((unit) => tokens % unit === 2);
  return tokens === 1_026 || (tokens >= smallestContext && (isPowerOfTwo || isHalf));
}

/**
 * Whether a count that could be true is also just what a usual context leaves of a longer prompt. Dense text, such as
 * base64, has several times the fewest tokens, so only a second count can tell. Few true counts fit.
 */
export function mayBeCut(tokens: number, contextTokens: number): boolean {
  const isWhole = [tokens, tokens + 1].some((size) => size % 4_096 === 0 || size === contextTokens);
  const isHalf = [2_000, 2_048].some((unit) => tokens % unit === 2) || tokens === Math.floor(contextTokens / 2) + 2;
  return tokens >= 4_000 && (isWhole || isHalf);
}

export function cutTo(tokens: number): ModelFailure {
  const remedy =
    'give the server a context of at least contextTokens (in Ollama, OLLAMA_CONTEXT_LENGTH), or lower contextTokens';
  return new ModelFailure('overflow', `the server cut the prompt to ${tokens} tokens; ${remedy}`);
}

/**
 * Returns a check for each turn of one conversation, which takes the text that the turn added and the usage that was
 * reported for it, and gives a failure if the model cannot have read everything.
 */
export function cutCheck(prompt: Prompt): (added: string, usage: TokenCounts) => ModelFailure | undefined {
  // Counting takes a while, and the first question need not wait for it.
  const [instructions, task] = [once(() => fewestTokens(prompt.instructions)), once(() => fewestTokens(prompt.task))];
  const opening = once(() => instructions() + fewestTokens(prompt.background) + task());
  let first: number | undefined;
  let since = 0;

  return (added, { inputTokens: count, cachedTokens, cacheWriteTokens }) => {
    const newest = fewestTokens(added);
    since += newest;
    if (isContextSize(count) && count < opening() + since) return cutTo(count);
    // Some servers report what was cached apart from the input, and some not at all.
    const atMost = count + cachedTokens + cacheWriteTokens;
    if (first === undefined) {
      first = count;
      return count >= smallestContext && atMost < 0.8 * task() ? cutTo(count) : undefined;
    }
    // In later turns a server drops whole messages, the target first, and keeps the instructions. So a count that was
    // real stops growing, but stays above that of a server which counts only what is new.
    const wasReal = first >= 0.6 * opening() && count !== first;
    const keptInstructions = count > (first / opening()) * newest + instructions() / 2;
    const hasShrunk = atMost < 0.85 * first + since - toolTokens;
    return wasReal && keptInstructions && hasShrunk ? cutTo(count) : undefined;
  };
}
