#!/usr/bin/env node
import { existsSync } from 'node:fs';

const built = new URL('../dist/tribunal.js', import.meta.url);
if (existsSync(built)) {
  await import(built);
} else {
  console.error('tribunal: this checkout is not built yet. Run npm run setup.');
  process.exitCode = 2;
}
