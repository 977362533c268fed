// Tells a command that could not start from one that failed. What it printed plays no part: the change controls that.
import { basename, isAbsolute } from 'node:path';
import type { SandboxSettings } from '@tribunal/core';

/** Why a command never ran, going by the exit codes that shells, `env`, `xargs` and container engines reserve. */
export function whyNotStarted(program: string, code: number | null, kind: SandboxSettings['kind']): string | null {
  if (code === 127) return `"${program}", or a program that it needs, was not found`;
  if (code === 126) return `"${program}", or a program that it needs, is not executable`;
  return code === 125 && kind === 'wrapper' ? `the wrapper could not start "${program}"` : null;
}

const lookupScript = `
found=$(command -v "$1") || { [ -e "$1" ] && exit 91; exit 90; }
case $found in */*) ;; *) exit 0 ;; esac
[ -f "$found" ] && [ -x "$found" ] || exit 91
[ "$(head -c 2 "$found")" = '#!' ] || exit 0
read -r line < "$found"
set -f -- \${line#??}
[ -x "$1" ] || exit 92
case $1:$2 in */env:[!-]*) command -v "$2" || exit 92 ;; esac`;

/** A command that looks for a program without running it. `lookupProblems` explains its exit codes. */
export const lookupCommand = (program: string): string[] => ['sh', '-c', lookupScript, 'sh', program];

export const lookupProblems: Record<number, string> = {
  90: 'was not found',
  91: 'is not executable',
  92: 'names an interpreter that was not found',
};

/** The programs that a command is sure to need from the machine, rather than from the revision. */
export function programsOf([program = '', flag = '', line = '']: readonly string[]): string[] {
  const isShell = /^(ba|da|z)?sh$/.test(basename(program)) && /^-[a-z]*c$/.test(flag);
  const first = isShell ? /^\s*([\w./+-]+)(?:\s|;|$)/.exec(line)?.[1] : undefined;
  return [program, ...(first ? [first] : [])].filter((name) => isAbsolute(name) || !name.includes('/'));
}
