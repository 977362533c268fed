import {
  type Actor,
  actorOfToken,
  admitDecision,
  attributedTo,
  builtInAdmin,
  DecisionSignal,
  type Person,
  Refusal,
  reaches,
  WaitPointer,
} from '@tribunal/core';
import { isSignedFor, publicKeyOf, type Records, type StoredReview, shortestSigningSecret } from '@tribunal/store';
import { digestOf } from '@tribunal/targets';
import { readRecord } from '../queries/record.ts';
import { storeDecision } from './store-decision.ts';

/** The admin token is given to the process, and the store knows nothing of it. */
async function signerOf(records: Records, key: string, adminToken: string): Promise<Actor | undefined> {
  if (adminToken.length >= shortestSigningSecret && key === publicKeyOf(adminToken)) return builtInAdmin;
  const token = await records.tokens.findByPublicKey(key);
  return token && actorOfToken(token);
}

/** Nothing that an unknown sender wrote is kept, and each reason is recorded once a wait, however often it is sent. */
async function recordRefusal(records: Records, review: StoredReview, sender: Person, reason: string): Promise<void> {
  const key = `refused-signal-${review.wait}-${digestOf(sender.name, reason).slice(0, 12)}`;
  const message = `A signal from ${sender.name} was refused. ${reason}`;
  if (await records.events.add(review, { key, type: 'notice', message })) {
    await records.audit.add({
      ...attributedTo(sender),
      action: 'refused-signal',
      project: review.project,
      about: review.id,
      detail: reason,
    });
  }
}

/** The API's own signals only point at a decision that it has stored. */
async function pointsAtDecision(records: Records, { id }: StoredReview, signal: unknown): Promise<boolean> {
  const { data: pointer } = WaitPointer.safeParse(signal);
  return pointer !== undefined && (await records.decisions.find(id, pointer.wait)) !== undefined;
}

/**
 * Stores a signed signal as the decision of a locked review's wait, with the rights of the token that signed it, unless
 * another decision came first. A signal that is refused is recorded, and changes nothing else.
 */
export async function decideBySignal(
  records: Records,
  review: StoredReview,
  signal: unknown,
  adminToken: string,
): Promise<void> {
  const refuse = (reason: string, sender: Person = { name: 'an unknown sender' }) =>
    recordRefusal(records, review, sender, reason);
  const { data: sent } = DecisionSignal.safeParse(signal);
  if (!sent) {
    if (await pointsAtDecision(records, review, signal)) return;
    return refuse('It is not a signed decision. Make one with `tribunal sign`.');
  }
  const { key, signature, ...request } = sent;
  const signer = await signerOf(records, key, adminToken);
  if (!signer) return refuse('Its token is revoked, unknown to this worker, or has to call the API once first.');
  if (!isSignedFor(review.id, sent)) return refuse('It was signed for another review, or has been altered.');
  try {
    if (!reaches(signer, review.project)) throw new Refusal('forbidden', 'The token does not reach this project.');
    const findings = admitDecision(request, signer, await readRecord(records, review));
    await storeDecision(records, review, { ...request, findings, ...attributedTo(signer) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await refuse(error.message, signer);
  }
}
