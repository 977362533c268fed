export type { Location } from './connection.ts';
export { tryFileLock } from './file-lock.ts';
export type { OutboxMessage } from './outbox.ts';
export type { StoredReview } from './reviews.ts';
export { now, type Owner } from './schema.ts';
export { isSignedFor, publicKeyOf, shortestSigningSecret, signFor } from './signatures.ts';
export { type Records, Store } from './store.ts';
export type { NewSubmission, StoredSubmission } from './submissions.ts';
export { newSecret } from './tokens.ts';
