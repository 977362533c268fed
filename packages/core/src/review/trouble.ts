import * as z from 'zod';

/**
 * Why a model gave no usable reply.
 * - down: it could not be reached, failed, or did not finish its reply
 * - rate-limit: it asks to be called later
 * - quota: its account has run out
 * - refusal: it declined this question
 * - key: its credentials were refused
 * - settings: it cannot work as it is configured, as with an unknown model or a missing program
 * - unusable: it replied, but not with anything that counts
 * - overflow: the question is too long for it
 */
export const ModelTrouble = z.enum([
  'down',
  'rate-limit',
  'quota',
  'refusal',
  'key',
  'settings',
  'unusable',
  'overflow',
]);
export type ModelTrouble = z.infer<typeof ModelTrouble>;
