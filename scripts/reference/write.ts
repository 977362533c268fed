import { writeFile } from 'node:fs/promises';
import { referencePages } from './pages.ts';

for (const [path, generate] of Object.entries(referencePages)) {
  await writeFile(new URL(`../../${path}`, import.meta.url), await generate());
}
