export const code = (text: string): string => `\`${text}\``;

/** Descriptions are written for help texts and editors, often with no capital and no full stop. */
export function sentence(description: string | undefined, of: string): string {
  if (!description) throw new Error(`${of} has no description. Give it one where it is defined.`);
  const text = /^\w+:/.test(description) ? description : description.charAt(0).toUpperCase() + description.slice(1);
  return text.endsWith('.') ? text : `${text}.`;
}

export function table(head: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

export function page(title: string, source: string, blocks: string[]): string {
  const notice = `<!-- Written by "npm run docs" from ${source}. Edit the source, not this page. -->`;
  return `${[notice, `# ${title}`, ...blocks].filter(Boolean).join('\n\n')}\n`;
}
