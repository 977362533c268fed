import { type Change, protocols, Refusal, type ReviewSpec, windowBytes } from '@tribunal/core';
import { renderFile, withinLines } from '@tribunal/targets';

/** The instructions and the schema. A tenth of the window is kept besides, for the findings and the reply. */
const framingBytes = 6_000;

const bytesIn = (texts: readonly string[]) => texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);

/** Whatever a seat must get in one piece is refused if it is too large, and never cut. */
export function checkFit(spec: ReviewSpec, change: Change): void {
  const { protocol, options, limits, seats, description, commitMessages = '' } = spec;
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
    bytesIn([
      plan ?? '',
      focus ?? '',
      description,
      commitMessages,
      ...around,
      ...(context?.mockups ?? []),
      ...files.map(renderFile),
    ]);
  const tooSmall = seats.find(({ role, model }) => role !== 'fixer' && needed > windowBytes(model) * 0.9);
  if (!tooSmall) return;
  const { name, contextTokens } = tooSmall.model;
  const message = `With its context, the ${what} does not fit ${name} (contextTokens: ${contextTokens}), and it is never cut. Shorten it, or seat a model with more context.`;
  throw new Refusal('too-large', message, field);
}
