// What a protocol asks of a submission before any seat is paid.
import {
  type Brief,
  type Change,
  documentsIn,
  mockupFolder,
  type ProtocolName,
  protocols,
  Refusal,
  type ReviewOptions,
  referencesIn,
  windowBytes,
} from '@tribunal/core';
import type { Records } from '@tribunal/store';
import { type Frozen, modes, renderFile, type Snapshots, withinLines } from '@tribunal/targets';

/** The instructions and the schema. A tenth of the window is kept besides, for the findings and the reply. */
const framingBytes = 6_000;

/** Refuses an option that the protocol would ignore, and leaves out those that are switched off. */
export function optionsFor(protocol: ProtocolName, { fast, proceed, ...rest }: ReviewOptions): ReviewOptions {
  const options: ReviewOptions = { ...rest, ...(fast && { fast }), ...(proceed && { proceed }) };
  if (options.fix && !protocols[protocol].fixable) {
    throw new Refusal('invalid', `The ${protocol} protocol never fixes. Leave out --fix.`, 'fix');
  }
  for (const [owner, rules] of Object.entries(protocols)) {
    const stray = owner === protocol ? undefined : rules.options?.find((name) => options[name] !== undefined);
    if (stray)
      throw new Refusal('invalid', `${stray} belongs to the ${owner} protocol, and this is ${protocol}.`, stray);
  }
  return options;
}

/** What the frozen revision itself holds of the files around its documents. */
async function companionsIn(snapshots: Snapshots, { target, change }: Frozen) {
  const references = documentsIn(change).flatMap(referencesIn);
  const specs = new Set(references.flatMap(({ isLinkedSpec, candidates }) => (isLinkedSpec ? candidates : [])));
  const entries = await snapshots.entries(target.head, [
    mockupFolder,
    ...references.flatMap(({ candidates }) => candidates),
  ]);
  const companions: NonNullable<ReviewOptions['companions']> = [];
  for (const [path, { id, mode }] of entries) {
    const isSpec = specs.has(path) && mode === modes.file;
    companions.push({ path, ...(isSpec && { content: new TextDecoder().decode(await snapshots.body(id)) }) });
    if (path === mockupFolder && mode === modes.tree) {
      companions.push(...(await snapshots.children(id)).map((child) => ({ path: `${path}/${child.path}` })));
    }
  }
  return companions;
}

export async function prepare(snapshots: Snapshots, protocol: ProtocolName, given: ReviewOptions, frozen: Frozen) {
  const rules = protocols[protocol];
  const treeOf = async (id: string) => (await snapshots.resolve(id)).tree;
  const { ref, workingTree, companions = [] } = given;
  const options: ReviewOptions = {
    ...given,
    ...(ref?.snapshot && { ref: { ...ref, snapshot: await treeOf(ref.snapshot) } }),
    ...(workingTree && { workingTree: await treeOf(workingTree) }),
    ...(rules.options?.includes('companions') && {
      companions: [...(await companionsIn(snapshots, frozen)), ...companions],
    }),
  };
  return rules.prepare?.({ options, change: frozen.change }) ?? { options, notes: [] };
}

const bytesIn = (texts: readonly string[]) => texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);

/** Whatever a seat must get in one piece is refused if it is too large, and never cut. */
export function checkFit({ protocol, options, limits, seats, description }: Brief, change: Change): void {
  const { plan, excerpt, context, focus } = options;
  const { readsWhole } = protocols[protocol];
  if (!readsWhole && plan === undefined) return;
  const files = readsWhole
    ? change.files.filter(({ excluded }) => !excluded).map((file) => withinLines(file, excerpt))
    : [];
  const [what, field] = readsWhole ? ['document', 'target'] : ['plan', 'plan'];

  // Each line's mark stands in for its line break.
  const bytes = bytesIn([
    plan ?? '',
    ...files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines.filter((line) => line[0] !== '\\'))),
  ]);
  if (bytes > limits.documentBytes) {
    const message = `The ${what} has ${bytes} bytes, and is read whole. Shorten it, or raise limits.documentBytes (${limits.documentBytes}).`;
    throw new Refusal('too-large', message, field);
  }
  const around = [...(context?.rules ?? change.rules), ...(context?.linkedSpec ? [context.linkedSpec] : [])].map(
    ({ text }) => text,
  );
  const needed =
    framingBytes +
    bytesIn([plan ?? '', focus ?? '', description, ...around, ...(context?.mockups ?? []), ...files.map(renderFile)]);
  const cramped = seats.find(({ role, model }) => role !== 'fixer' && needed > windowBytes(model) * 0.9);
  if (!cramped) return;
  const { name, contextTokens } = cramped.model;
  const message = `With its context, the ${what} does not fit ${name} (contextTokens: ${contextTokens}), and it is never cut. Shorten it, or seat a model with more context.`;
  throw new Refusal('too-large', message, field);
}

/** A review's place in its chain. A pass ends it. A review with no verdict, or of another section, does not lengthen it. */
export async function iterationAfter(
  records: Records,
  { protocol, options }: Brief,
  follows: readonly string[],
): Promise<number | undefined> {
  const { maxIterations } = protocols[protocol];
  if (maxIterations === undefined) return undefined;
  let next = 1;
  for (const id of follows) {
    const [review, earlier] = await Promise.all([records.reviews.get(id), records.reviews.brief(id)]);
    if (review.gate === 'pass') continue;
    const repeats = review.wait > 0 && earlier.options.section === options.section;
    next = Math.max(next, (earlier.iteration ?? 1) + Number(repeats));
    if (next > maxIterations) {
      const remedy = 'An approver can approve or reject it, or start again with --fresh.';
      throw new Refusal(
        'invalid',
        `Review ${id} was the last of ${maxIterations} linked iterations. ${remedy}`,
        'since',
      );
    }
  }
  return next;
}
