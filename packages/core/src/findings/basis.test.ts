import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { citationsOf, mentions, pathsNamedIn } from './basis.ts';

const part = fc.constantFrom('src', 'lib', 'index.js', 'index.test.js', 'my docs', '.github', '[id]', '設計', 'a-b');
const path = fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => parts.join('/'));
const sentence = fc
  .array(fc.oneof(path, fc.constantFrom(' ', '. ', './', '/', '`', 'x', '.')), { maxLength: 6 })
  .map((pieces) => pieces.join(''));

test('a path is cited exactly if some ending of it is mentioned', () => {
  const endingsOf = (whole) => whole.split('/').map((_, from, parts) => parts.slice(from).join('/'));
  fc.assert(
    fc.property(fc.uniqueArray(path, { maxLength: 30, size: 'max' }), fc.array(sentence), (paths, sentences) => {
      const cited = paths.filter((one) => endingsOf(one).some((ending) => mentions(sentences.join('\n'), ending)));
      expect(citationsOf(paths)(sentences).sort()).toEqual(cited.sort());
    }),
    { seed: 20_261_225, numRuns: 300 },
  );
});

test('the words that could be paths lose the dots and slashes around them', () => {
  expect(pathsNamedIn(['See ./src/a.js... and/or lib/.', '...'])).toEqual(['See', 'src/a.js', 'and/or', 'lib']);
});
