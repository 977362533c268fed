import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { defaultScript, entriesIn, fences, filesIn } from './script.ts';
import { wireFormats } from './wire.ts';

class Act {
  constructor(fields) {
    Object.assign(this, { text: '', tools: [], ...fields });
  }
}

const asText = (reply) => (typeof reply === 'string' ? reply : JSON.stringify(reply));

/** What a stand-in can do other than give a well-formed reply. */
export const act = {
  say: (reply, more = {}) => new Act({ text: asText(reply), ...more }),
  useTools: (...tools) => new Act({ tools }),
  /** The reply is whole, but the stream ends without saying so. */
  cutOff: (reply) => new Act({ text: asText(reply), ending: 'cut' }),
  outOfTokens: (reply) => new Act({ text: asText(reply), ending: 'length' }),
  refuse: () => new Act({ ending: 'refusal' }),
  errorInStream: (reply) => new Act({ text: asText(reply), ending: 'error' }),
  status: (status, error = { message: 'Trouble' }, headers = {}) => new Act({ status, error, headers }),
  /** Streams what `change` makes of the events of a reply. */
  reshaped: (reply, change, more = {}) => new Act({ text: asText(reply), change, ...more }),
  /** Answers with `write(response, lines)`, where the lines are those of a well-formed reply. */
  raw: (reply, write) => new Act({ text: asText(reply), write }),
  hang: () => new Promise(() => {}),
};

function respond(response, format, answer, model) {
  if (answer.status) {
    response.writeHead(answer.status, { 'content-type': 'application/json', ...answer.headers });
    return response.end(JSON.stringify({ error: answer.error }));
  }
  const { change = (events) => events, write = (out, all) => out.end(all.join('')) } = answer;
  response.setHeader('content-type', 'text/event-stream');
  const lines = change(format.events(answer, model)).map(
    (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
  );
  write(response, lines);
}

/**
 * A local server that the real SDKs talk to. `on(step, handler)` scripts a step: the handler gets the call and the
 * default reply, and returns a reply, an `act`, or nothing for the default.
 */
export async function startModels(script = {}) {
  const defaults = { ...defaultScript, ...script };
  let handlers = {};
  const calls = [];
  // After a stall, a server that closes idle connections can close one that holds a request.
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const raw = await text(request).catch(() => '');
    const format = wireFormats[request.url.split('?')[0]];
    if (!raw || !format) return response.writeHead(404).end();
    const body = JSON.parse(raw);
    const { texts, ...read } = format.read(body);
    const prompt = texts.join('\n\n');
    const call = {
      ...read,
      body,
      prompt,
      model: body.model,
      url: request.url,
      headers: request.headers,
      bytes: Buffer.byteLength(raw),
      seat: /You are reviewer (\w+)\./.exec(prompt)?.[1],
      files: fences(prompt, 'target').flatMap(filesIn),
      entries: entriesIn(prompt),
      at: Date.now(),
      answered: false,
      aborted: false,
    };
    calls.push(call);
    response.on('close', () => Object.assign(call, { aborted: !response.writableEnded }));
    const usual = defaults[call.step]?.(call);
    const answer =
      (await handlers[call.step]?.(call, usual)) ??
      usual ??
      act.status(400, { message: `Nothing is scripted for ${call.step}` });
    call.answered = !call.aborted && !answer.status;
    respond(response, format, answer instanceof Act ? answer : act.say(answer), body.model);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    calls,
    callsTo: (step) => calls.filter((call) => call.step === step),
    on(step, handler) {
      handlers[step] = handler;
    },
    reset() {
      handlers = {};
      calls.length = 0;
    },
    /** One model of each provider. By default claude and gpt review, and local takes the other seats. */
    config: (overrides = {}) => ({
      claude: { provider: 'anthropic', model: 'claude-stand-in', baseUrl: url, attempts: 2, ...overrides },
      gpt: { provider: 'openai', model: 'gpt-stand-in', baseUrl: `${url}/v1`, attempts: 2, ...overrides },
      local: {
        provider: 'openai-compatible',
        model: 'local-stand-in',
        baseUrl: `${url}/v1`,
        attempts: 2,
        ...overrides,
      },
    }),
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
