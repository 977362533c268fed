// Stand-ins for the four clouds. Each checks a request's route, credentials and body, and lets the stand-in models answer.
import { createHash, createHmac } from 'node:crypto';
import { chmodSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { scratchFolder, writeFiles } from './files.ts';
import { Answer, demand } from './forge.ts';
import { listen } from './git-server.ts';

const role = { AccessKeyId: 'id-for-tests', SecretAccessKey: 'aws-secret-for-tests', Token: 'aws-session-for-tests' };
const credentials = {
  BEDROCK_PASS: 'bedrock-key-for-tests',
  VERTEX_PASS: 'google-token-for-tests',
  AZURE_PASS: 'azure-key-for-tests',
};
const entraToken = 'entra-token-for-tests';
export const secrets = [...Object.values(credentials), role.SecretAccessKey, role.Token, entraToken];

const sha256 = (data) => createHash('sha256').update(data).digest('hex');
const hmac = (key, data) => createHmac('sha256', key).update(data).digest();

/** Signature Version 4, worked out again from the request as it arrived. */
function checkAws({ headers, url }, raw, service) {
  if (headers.authorization === `Bearer ${credentials.BEDROCK_PASS}`) return;
  const [, scope, names, signature] = demand(
    /^AWS4-HMAC-SHA256 Credential=id-for-tests\/(\S+), SignedHeaders=(\S+), Signature=(\w+)$/.exec(
      headers.authorization,
    ),
    403,
    `Authentication failed for ${headers.authorization}`,
  );
  const lines = names.split(';').map((name) => `${name}:${headers[name]}\n`);
  const path = url.split('/').map(encodeURIComponent).join('/');
  const canonical = ['POST', path, '', lines.join(''), names, sha256(raw)].join('\n');
  const key = [scope.slice(0, 8), 'eu-west-1', service, 'aws4_request'].reduce(hmac, `AWS4${role.SecretAccessKey}`);
  const expected = hmac(key, ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, sha256(canonical)].join('\n'));
  const fits = expected.toString('hex') === signature && names.includes('x-amz-security-token');
  demand(fits, 403, `The signature does not match.\n\nThe Canonical String should have been\n'${canonical}'`);
}

/** One message of AWS's binary event stream. */
function frame(event) {
  const fields = { ':message-type': 'event', ':event-type': 'chunk', ':content-type': 'application/json' };
  const headers = Buffer.concat(
    Object.entries(fields).flatMap(([name, value]) =>
      [[name.length], name, [7, 0, value.length], value].map((part) => Buffer.from(part)),
    ),
  );
  const payload = Buffer.from(JSON.stringify({ bytes: Buffer.from(event).toString('base64') }));
  const word = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');
  const checked = (...parts) => Buffer.concat([...parts, word(crc32(Buffer.concat(parts)))]);
  return checked(checked(word(16 + headers.length + payload.length), word(headers.length)), headers, payload);
}

const bearer = ({ headers }, ...tokens) =>
  demand(
    tokens.some((token) => headers.authorization === `Bearer ${token}`),
    401,
    `Invalid credentials: ${headers.authorization}`,
  );
const noFormat = (body) =>
  demand(!body.output_config?.format, 400, 'output_config.format: Extra inputs are not permitted');
const versionInBody = (body) => demand(body.anthropic_version && !body.model, 400, 'Malformed input request');
const deployed = (body) =>
  demand(body.model === 'reviews', 404, 'The API deployment for this resource does not exist.');

const routes = {
  '/bedrock/model/(?<model>[^/]+)/invoke-with-response-stream'(request, body, raw, { model }) {
    checkAws(request, raw, 'bedrock');
    demand(/^(eu\.anthropic\.|arn:)/.test(model), 400, 'The provided model identifier is invalid.');
    versionInBody(body);
    noFormat(body);
    demand(!('stream' in body), 400, 'stream: Extra inputs are not permitted');
  },
  '/bedrock/v1/messages'(request, body, raw) {
    checkAws(request, raw, 'bedrock-mantle');
    demand(body.model.startsWith('anthropic.') && request.headers['anthropic-version'], 400, 'Malformed request');
    noFormat(body);
  },
  '/vertex/projects/shop/locations/europe-west1/publishers/anthropic/models/(?<model>.+):streamRawPredict'(
    request,
    body,
  ) {
    bearer(request, credentials.VERTEX_PASS);
    versionInBody(body);
    demand(body.output_config.format, 400, 'No response format');
  },
  '/anthropic/v1/messages'(request, body) {
    if (request.headers['x-api-key'] !== credentials.AZURE_PASS) bearer(request, entraToken);
    deployed(body);
    demand(request.headers['anthropic-version'] && body.output_config.format, 400, 'Malformed request');
  },
  '/openai/v1/responses'(request, body) {
    bearer(request, credentials.AZURE_PASS, entraToken);
    deployed(body);
  },
};

/** Points each SDK's search for credentials at files, a script and the stand-in, so that none looks anywhere else. */
function signInVariables(origin) {
  const folder = scratchFolder();
  const token = JSON.stringify({ accessToken: entraToken, expires_on: 4_000_000_000 });
  writeFiles(folder, {
    az: `#!/bin/sh\ncase "$*" in *"--resource https://ai.azure.com"*) echo '${token}';; *) exit 1;; esac\n`,
    identity: 'workload-identity',
    'google.json': JSON.stringify({
      type: 'external_account',
      audience: 'a-pool',
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
      token_url: `${origin}/google-token`,
      credential_source: { file: join(folder, 'identity') },
    }),
  });
  chmodSync(join(folder, 'az'), 0o755);
  return {
    ...credentials,
    AWS_CONTAINER_CREDENTIALS_FULL_URI: `${origin}/aws-role`,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
    GOOGLE_APPLICATION_CREDENTIALS: join(folder, 'google.json'),
    METADATA_SERVER_DETECTION: 'none',
    AZURE_TOKEN_CREDENTIALS: 'AzureCliCredential',
    PATH: `${folder}:${process.env.PATH}`,
  };
}

export async function startClouds(modelsUrl) {
  const clouds = { requests: [], refusesSignIn: false };

  async function answer(request, response) {
    const raw = await text(request);
    if (request.url === '/aws-role')
      return response.end(JSON.stringify({ ...role, Expiration: '2099-01-01T00:00:00Z' }));
    if (request.url === '/google-token') {
      demand(!clouds.refusesSignIn && raw.includes('subject_token=workload-identity'), 400, 'invalid_grant');
      const token = JSON.stringify({ access_token: credentials.VERTEX_PASS, expires_in: 3_600 });
      return response.writeHead(200, { 'content-type': 'application/json' }).end(token);
    }
    clouds.requests.push({ url: request.url, headers: request.headers });
    for (const [pattern, check] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern}$`).exec(request.url);
      if (!match) continue;
      const body = JSON.parse(raw);
      const named = { model: body.model ?? decodeURIComponent(match.groups.model) };
      check(request, body, raw, named);
      const route = pattern.endsWith('responses') ? 'responses' : 'messages';
      const sent = { method: 'POST', body: JSON.stringify({ ...body, ...named }) };
      const reply = await fetch(`${modelsUrl}/v1/${route}`, sent);
      const events = await reply.text();
      if (!reply.ok) throw new Answer(reply.status, JSON.parse(events).error.message);
      if (!pattern.includes('invoke'))
        return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events);
      const frames = events.match(/(?<=^data: ).*/gm).map(frame);
      return response
        .writeHead(200, { 'content-type': 'application/vnd.amazon.eventstream' })
        .end(Buffer.concat(frames));
    }
    throw new Answer(404, 'Not found');
  }

  const { origin, stop } = await listen((request, response) =>
    answer(request, response).catch(({ status = 500, message }) => {
      const body = request.url.startsWith('/bedrock/model') ? { message } : { error: { message } };
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    }),
  );
  return Object.assign(clouds, { origin, stop, env: signInVariables(origin) });
}
