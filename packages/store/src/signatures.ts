// A token's secret gives an Ed25519 key. Neither a signature nor the stored public key lets anyone else sign.
import { createPrivateKey, createPublicKey, hkdfSync, sign, verify } from 'node:crypto';

/** A signature lets its reader guess at the secret offline, so a short one must not sign. */
export const shortestSigningSecret = 32;

/** What precedes the 32 bytes of an Ed25519 key in PKCS #8 (RFC 8410). */
const pkcs8Header = Buffer.from('302e020100300506032b657004220420', 'hex');

function privateKeyOf(secret: string) {
  const seed = Buffer.from(hkdfSync('sha256', secret, '', 'tribunal decision signal', 32));
  return createPrivateKey({ key: Buffer.concat([pkcs8Header, seed]), format: 'der', type: 'pkcs8' });
}

export const publicKeyOf = (secret: string): string =>
  String(createPublicKey(privateKeyOf(secret)).export({ format: 'jwk' }).x);

/** Tools may reorder an object's fields on the way. */
function signedBytes(reviewId: string, fields: object): Buffer {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Buffer.from(JSON.stringify([reviewId, entries.sort(([a], [b]) => (a < b ? -1 : 1))]));
}

export interface Signed {
  key: string;
  signature: string;
}

/** Adds a signature that holds for exactly these fields, on this review. */
export function signFor<Fields extends object>(reviewId: string, fields: Fields, secret: string): Fields & Signed {
  const signature = sign(null, signedBytes(reviewId, fields), privateKeyOf(secret)).toString('base64url');
  return { ...fields, key: publicKeyOf(secret), signature };
}

/** Checks the signature against the key that comes with it. The caller must check whose key that is. */
export function isSignedFor(reviewId: string, { key, signature, ...fields }: Signed): boolean {
  const publicKey = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x: key }, format: 'jwk' });
  return verify(null, signedBytes(reviewId, fields), publicKey, Buffer.from(signature, 'base64url'));
}
