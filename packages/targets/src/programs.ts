import { modes } from './git/objects.ts';
import { bufferOf, extensionOf } from './text.ts';

/** Machine code and bytecode, and the packages that hold them. */
const programExtensions = new Set([
  ...['a', 'aar', 'apk', 'class', 'deb', 'dex', 'dll', 'dylib', 'ear', 'egg', 'exe', 'jar', 'ko', 'lib', 'msi', 'node'],
  ...['nupkg', 'o', 'pyc', 'pyd', 'pyo', 'rpm', 'so', 'war', 'wasm', 'whl'],
]);

/** ELF, Mach-O, a Java class or fat Mach-O, WebAssembly, and Windows. */
const programMagic = ['7f454c46', 'cffaedfe', 'cefaedfe', 'cafebabe', '0061736d', '4d5a'];

/** Whether a binary file can be run or loaded as code. A diff gives no bytes, so there its name and mode decide. */
export function isProgram(path: string, mode: string, bytes?: Uint8Array): boolean {
  const start = bytes ? bufferOf(bytes).toString('hex', 0, 4) : '';
  return (
    mode === modes.executable ||
    programExtensions.has(extensionOf(path)) ||
    programMagic.some((magic) => start.startsWith(magic))
  );
}
