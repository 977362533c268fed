// The program that parser-child.ts starts. It answers each request with an outline, or with null if that would take too
// long, and ends with its parent.
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { memoize } from 'es-toolkit';
import { Language as Grammar, Parser } from 'web-tree-sitter';
import { languages } from './languages.ts';
import { type Outline, outlineOf } from './outline.ts';
import type { ParseRequest } from './parser-child.ts';

const { resolve } = createRequire(import.meta.url);
// Most of the time goes to the parser itself, which V8 may optimise. For the grammars, which load later, its optimising
// compiler takes hundreds of megabytes, and can abort.
const ready = Parser.init().then(() => setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering'));

const parserFor = memoize(async (grammar: string) => {
  const file = resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  return new Parser().setLanguage(await Grammar.load(file));
});

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1_000;
}

async function answer({ grammar, body, deadlineMs }: ParseRequest): Promise<Outline | null> {
  const language = languages.find((candidate) => candidate.grammar === grammar);
  const parser = await parserFor(grammar);
  const source = new TextDecoder().decode(body);
  // Processor time, so that a busy machine is not held against the file. The clock is asked first, as it is cheaper.
  const [byClock, byProcessor] = [performance.now() + deadlineMs, processorMs() + deadlineMs];
  const isLate = () => performance.now() > byClock && processorMs() > byProcessor;
  const tree = parser.parse(source, null, { progressCallback: isLate });
  try {
    return tree && language ? outlineOf(tree.rootNode, source, language) : null;
  } finally {
    tree?.delete();
    parser.reset();
  }
}

// After an error the parser's memory cannot be trusted, so the error is left to end the process.
let earlier: Promise<unknown> = ready;
process.on('message', (request: ParseRequest) => {
  earlier = earlier.then(async () => process.send?.(JSON.stringify(await answer(request))));
});
