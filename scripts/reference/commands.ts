import type { Io } from '../../apps/cli/src/io.ts';
import { buildProgram } from '../../apps/cli/src/main.ts';
import { code, page, sentence, table } from './markdown.ts';

type Command = ReturnType<typeof buildProgram>;
type Input = Command['options'][number] | Command['registeredArguments'][number];

const introduction = `Results go to standard output, and progress to standard error. \`tribunal help COMMAND\` prints the same flags. See also the
[exit codes](../ci.md#exit-codes) and the [environment variables](environment.md).`;

function row(name: string, input: Input): string[] {
  const [, stated] = / \(default: (.*?)\)/.exec(input.description) ?? [];
  const meaning = [
    sentence(input.description.replace(/ \(default: .*?\)/, ''), name),
    input.argChoices && `One of ${input.argChoices.map(code).join(', ')}.`,
    'envVar' in input && input.envVar && `Also set by ${code(input.envVar)}.`,
  ];
  const given = input.defaultValue === undefined ? stated : code(String(input.defaultValue));
  const fallback = 'mandatory' in input && input.mandatory ? 'required' : given;
  return [code(name), fallback ?? '', meaning.filter(Boolean).join(' ')];
}

function section(command: Command, path: string): string[] {
  const rows = [
    ...command.registeredArguments.map((argument) => {
      const name = argument.name().toUpperCase() + (argument.variadic ? '...' : '');
      return row(argument.required ? name : `[${name}]`, argument);
    }),
    ...command.options.map((option) => row(option.flags, option)),
  ];
  return [
    `## ${code(path)}`,
    sentence(command.description(), path),
    table(['Argument or flag', 'Default', 'Meaning'], rows),
    ...command.commands.flatMap((inner) => section(inner, `${path} ${inner.name()}`)),
  ];
}

export function commandsPage(): string {
  // Nothing is parsed, so the program neither prints nor schedules anything.
  const program = buildProgram({} as Io, () => {});
  return page('Command reference', 'the commands in apps/cli/src', [introduction, ...section(program, program.name())]);
}
