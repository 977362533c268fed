import { openLedger } from '../../packages/core/src/index.ts';
import { finding } from './script.ts';

/** The letter of the id names the seat. */
export const observation = (id, fields = {}) => ({
  ...finding({ claim: `Said as ${id}.` }),
  id,
  seat: id[0],
  model: 'stand-in',
  side: 'new',
  anchored: true,
  inDiff: true,
  code: id,
  blob: null,
  label: null,
  suggestion: null,
  ...fields,
});

/** A ledger whose observations wait to be matched. */
export const ledgerOf = (observations, clearances = []) => ({
  ...openLedger('', { files: [] }),
  observations,
  clearances,
});
