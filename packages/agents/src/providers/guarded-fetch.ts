// The `fetch` that every SDK is given. It sees a reply's bytes before the SDK has gathered any.
import { addAbortListener } from 'node:events';
import { type Model, maxReplyBytesOf } from '@tribunal/core';
import { fetch, type RequestInit, Response } from 'undici';
import { idleTimer, tooLong } from './reply-limits.ts';

/** A stream wraps each token in an event of up to some hundred bytes, and its last event may repeat the whole reply. */
const [streamFactor, eventFactor] = [32, 2];

/** Returns a check for each piece of a body, which throws once an event or the whole is too large for any reply. */
function sizeCheck(model: Model, { ok, headers }: Response): (piece: Uint8Array) => void {
  const limit = maxReplyBytesOf(model);
  const hasFrames = headers.get('content-type')?.includes('amazon.eventstream');
  let [whole, event] = [0, 0];
  return (piece) => {
    const bytes = Buffer.from(piece.buffer, piece.byteOffset, piece.length);
    const endsEvent = ok && (hasFrames || bytes.includes('\n\n') || bytes.includes('\n\r\n'));
    [whole, event] = [whole + piece.length, endsEvent ? 0 : event + piece.length];
    if (whole > streamFactor * limit || event > eventFactor * limit) throw tooLong(model);
  };
}

/** The SDKs drop the cause of an error unless it is under `error`. Gemini sends a list, and others a bare object. */
function inUsualShape(text: string): string {
  try {
    const [body] = [JSON.parse(text)].flat();
    return JSON.stringify(body.error ? body : { ...body, error: body });
  } catch {
    return text;
  }
}

/** Any byte shows that the server is at work, so a comment or a ping keeps a stream open up to the model's `timeout`. */
export function guardedFetch(model: Model): typeof globalThis.fetch {
  async function guarded(url: string | URL, init: RequestInit = {}): Promise<Response> {
    const call = new AbortController();
    const idle = idleTimer(model, (failure) => call.abort(failure));
    call.signal.addEventListener('abort', () => clearTimeout(idle));
    const { signal } = init;
    if (signal) addAbortListener(signal, () => call.abort(signal.reason));
    const fail = (error: unknown): never => {
      call.abort(error);
      throw call.signal.reason;
    };

    const response = await fetch(url, { ...init, signal: call.signal }).catch(fail);
    const [reader, checkSize] = [response.body?.getReader(), sizeCheck(model, response)];
    if (!reader) {
      clearTimeout(idle);
      return response;
    }
    idle?.refresh();
    const body = new ReadableStream({
      async pull(stream) {
        try {
          const { done, value } = await reader.read();
          if (done) {
            clearTimeout(idle);
            return stream.close();
          }
          idle?.refresh();
          checkSize(value);
          stream.enqueue(value);
        } catch (error) {
          fail(error);
        }
      },
      cancel: () => call.abort(),
    });
    const { ok, status, statusText, headers } = response;
    const watched = new Response(body, { status, statusText, headers });
    return ok ? watched : new Response(inUsualShape(await watched.text()), { status, statusText, headers });
  }
  return guarded as unknown as typeof globalThis.fetch;
}
