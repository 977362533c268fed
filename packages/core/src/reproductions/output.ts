// Reads what a command printed, to tell a failure that shows a defect from one that never reached the code.
import type { CheckResult } from '../review/ledger.ts';
import type { ReproductionScript, RunResult } from './reproduction.ts';

/** How compilers, interpreters and test runners say that they could not load what they were to run. */
const loadFailures = [
  // JavaScript and TypeScript
  /Cannot find (module|package) |ERR_(MODULE_NOT_FOUND|REQUIRE_ESM|UNKNOWN_FILE_EXTENSION|UNSUPPORTED_DIR_IMPORT)/,
  /does not provide an export named|Cannot use import statement outside|(require|exports) is not defined in ES/,
  /Test suite failed to run|Failed to (load|resolve) (url|import)|No test files? found|No tests found|Could not find '/,
  /error TS\d+:/,
  // Python
  /ModuleNotFoundError|ImportError|IndentationError|errors? during collection|No module named|no tests ran/,
  /can't open file '|file or directory not found: /,
  // Go and Rust
  /\[(build|setup) failed\]|^\S+\.go:\d+:\d+: |no required module provides|cannot find (main module|package)/,
  /could not compile `|no test target named/,
  // Java, C#, C and C++
  /^\S+\.(java|c|cc|cpp|h|hpp):\d+(:\d+)?: (fatal )?error: |undefined reference to|error CS\d+:/,
  /COMPILATION ERROR|Compilation failed|Could not find or load main class|NoClassDefFoundError/,
  // Ruby, PHP and the shell
  /\(LoadError\)|cannot load such file|errors? occurred outside of examples|Parse error: |Failed opening required/,
  /^\S*sh: .*(not found|[Ss]yntax error|[Cc]an(no|')t open)/,
];

/** A project prints what it likes, so each pattern sees one short line at a time. */
const longestLine = 400;

/** Code that does not parse is shown with a caret below it, unlike data that the code itself fails to parse. */
const isSyntaxError = (line: string, before = '') =>
  /^[#\s]*SyntaxError: /.test(line) && before.trimEnd().endsWith('^');

export function couldNotLoad(output: string): boolean {
  const lines = output.split('\n').flatMap((line) => (/^#?$/.test(line.trim()) ? [] : line.slice(0, longestLine)));
  return lines.some(
    (line, index) => isSyntaxError(line, lines[index - 1]) || loadFailures.some((sign) => sign.test(line)),
  );
}

/**
 * The stretches of a script's own source that lead up to what it expects, from just before the opening quote. A trace
 * that quotes the script holds the expected text too, and these tell it from a message.
 */
function echoesOf({ files, command, expect }: Script): string[] {
  const lines = [command, ...files.map(({ content }) => content)].flatMap((text) => text.split('\n'));
  return lines.flatMap((line) => {
    const before = line.slice(0, Math.max(0, line.indexOf(expect))).trimStart();
    const quote = Math.max(...['"', "'", '`'].map((mark) => before.lastIndexOf(mark)));
    return quote < 1 ? [] : before.slice(Math.max(0, quote - 6)) + expect;
  });
}

type Script = Pick<ReproductionScript, 'files' | 'command' | 'expect'>;

/** How a command ended. `stopped` is set if it passed a limit. */
export type CommandResult = Pick<CheckResult, 'status' | 'output'> & { stopped?: string | undefined };

export const showsExpected = (script: Script, output: string): boolean =>
  echoesOf(script)
    .reduce((rest, echo) => rest.replaceAll(echo, ''), output)
    .includes(script.expect);

/**
 * What one run says of the defect. `first` is the output of the run that reproduced it: where the defect itself keeps
 * code from loading, a failure to load is that defect.
 */
export function resultOf(script: Script, { status, output, stopped }: CommandResult, first = output): RunResult {
  if (status === 'passed') return 'passes';
  if (status === 'unavailable' || stopped || !showsExpected(script, output)) return 'could not run';
  return couldNotLoad(output) && !couldNotLoad(first) ? 'could not run' : 'fails';
}
