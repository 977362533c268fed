// The `fetch` that every SDK is given. It sees a reply's bytes before the SDK has gathered any.
import { addAbortListener } from 'node:events';
import { type Model, maxReplyBytesOf } from '@tribunal/core';
import { fetch, type RequestInit, Response } from 'undici';
import { idleTimer, tooLong } from './reply-limits.ts';

/** A stream wraps each token in an event of up to some hundred bytes, and its last event may repeat the whole reply. */
const [streamFactor, eventFactor] = [32, 2];

/** The SDKs scan an unfinished event anew for each of its pieces, so a longer one is given to them in one. */
const longEvent = 64 * 1024;

/** The pieces of a body. Throws once an event or the whole is too large for any reply. */
async function* piecesOf(model: Model, { ok, headers, body }: Response, onBytes: () => void) {
  const limit = maxReplyBytesOf(model);
  const hasFrames = headers.get('content-type')?.includes('amazon.eventstream');
  const held: Buffer[] = [];
  let [whole, event] = [0, 0];
  for await (const piece of body ?? []) {
    onBytes();
    const bytes = Buffer.from(piece.buffer, piece.byteOffset, piece.length);
    const endsEvent = ok && (hasFrames || bytes.includes('\n\n') || bytes.includes('\n\r\n'));
    [whole, event] = [whole + piece.length, endsEvent ? 0 : event + piece.length];
    if (whole > streamFactor * limit || event > eventFactor * limit) throw tooLong(model);
    held.push(bytes);
    if (event <= longEvent) yield Buffer.concat(held.splice(0));
  }
  if (held.length > 0) yield Buffer.concat(held);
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
    if (!response.body) {
      clearTimeout(idle);
      return response;
    }
    idle?.refresh();
    const pieces = piecesOf(model, response, () => idle?.refresh());
    const body = new ReadableStream({
      async pull(stream) {
        try {
          const { done, value } = await pieces.next();
          if (done) {
            clearTimeout(idle);
            return stream.close();
          }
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
