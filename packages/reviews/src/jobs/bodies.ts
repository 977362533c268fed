import { type ForgeSettings, Refusal } from '@tribunal/core';
import { readWebhook } from '@tribunal/forges';
import secureJson from 'secure-json-parse';
import type { Service } from '../service.ts';
import { type Bytes, readBytes } from './bytes.ts';

export async function parseJson(_: Service, body: Bytes): Promise<unknown> {
  const text = (await readBytes(body)).toString();
  try {
    return secureJson.parse(text);
  } catch {
    throw new Refusal(
      'malformed',
      'The body is not valid JSON. Build it with a JSON tool such as jq, in UTF-8.',
      'body',
    );
  }
}

type Headers = Parameters<typeof readWebhook>[2]['headers'];

export const parseWebhook = async (_: Service, forge: ForgeSettings, secret: string, headers: Headers, body: Bytes) =>
  readWebhook(forge, secret, { headers, body: await readBytes(body) });
