import { expect, test } from '@jest/globals';
import { specOf } from '../../../../test/support/spec.ts';
import { personOf } from '../api/person.ts';
import { openLedger } from './ledger.ts';
import { allowedActions } from './permission.ts';

const spec = specOf();
const waitingReviewBy = (submission) => ({
  state: { status: 'waiting', gate: 'waiting', wait: 1, expired: false, supersededBy: null },
  spec: { ...spec, policy: { ...spec.policy, selfApproval: false } },
  ledger: openLedger(spec.target.head, { files: [] }),
  submitters: [personOf(submission)],
});

test.each([
  ['the same identity under another name', { by: 'ci', byIdentity: 'token:1' }, 'token:1', false],
  ['another token of the same name', { by: 'lead', byIdentity: 'token:2' }, 'token:1', false],
  ['the same name, stored with no identity', { by: 'lead' }, 'token:1', false],
  ['somebody else', { by: 'ci', byIdentity: 'token:2' }, 'token:1', true],
  ['somebody else, where neither has an identity', { by: 'ci' }, undefined, true],
])('whether a submission by %s may be approved', (_, submission, identity, allowed) => {
  const actor = { name: 'lead', identity, role: 'approve', projects: null };
  expect(allowedActions(actor, waitingReviewBy(submission)).includes('approve')).toBe(allowed);
});
