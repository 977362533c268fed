import { createHash } from 'node:crypto';

/** Bytes that look random, and are the same for the same seed. */
export const noise = (bytes, seed = '') => createHash('shake256', { outputLength: bytes }).update(seed).digest();

/** A notebook of one cell, with eight plots that change whenever its code does. */
export const notebook = (code, wrap = (base64) => base64) =>
  JSON.stringify(
    {
      cells: [
        {
          source: [code],
          outputs: Array.from({ length: 8 }, (_, plot) => ({
            data: { 'image/png': wrap(noise(100_000, code + plot).toString('base64')) },
          })),
        },
      ],
    },
    null,
    1,
  );
