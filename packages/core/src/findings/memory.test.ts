import { expect, test } from '@jest/globals';
import { chooseMemories } from './memory.ts';

const memory = (id, day, more) => ({
  id,
  fingerprint: id,
  at: `2026-01-0${day}`,
  path: 'a',
  quote: '',
  claim: '',
  reason: 'x'.repeat(9),
  ...more,
});

test('memories are chosen within their budget: the newest on each finding, and first those whose lines are there', () => {
  const memories = [
    memory('old but there', 1),
    memory('replaced', 2, { fingerprint: 'new' }),
    memory('old', 3),
    memory('new', 4),
    memory('too long', 5, { reason: 'x'.repeat(99) }),
  ];
  const chosen = chooseMemories(memories, ({ id }) => id.endsWith('there'), 25);
  expect(chosen.map(({ id }) => id)).toEqual(['old but there', 'new']);
});
