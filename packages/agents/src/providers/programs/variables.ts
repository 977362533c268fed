import { basename } from 'node:path';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import type { CodingAgent, Program } from './coding-agent.ts';

export const codingAgents = { 'claude-code': claudeCode, codex };

/** Also for a plain command that starts one. */
export const agentBehind = ({ agent, command: [name = ''] }: Program): CodingAgent | undefined =>
  agent ? codingAgents[agent] : Object.values(codingAgents).find(({ program }) => program === basename(name));

const copied = (names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.flatMap((name) => (process.env[name] === undefined ? [] : [[name, process.env[name]]])));

/** What the operator has named. A coding agent that has been given no credentials gets its usual ones. */
export function secretVariables(model: Program): Record<string, string> {
  const { env, passEnv, apiKeyEnv } = model;
  const named = { ...copied([...passEnv, ...(apiKeyEnv ? [apiKeyEnv] : [])]), ...env };
  const agent = agentBehind(model);
  if (!agent) return named;
  if (apiKeyEnv) return model.agent ? { [agent.keyVariable]: named[apiKeyEnv]?.trim() ?? '', ...named } : named;
  const usual = [agent.keyVariable, ...agent.signInVariables];
  // A key would take the place of the subscription whose token was named.
  if (usual.some((name) => name in named)) return named;
  return {
    ...copied(usual.filter((name) => process.env[name] && !(model.baseUrl && name.endsWith('_URL')))),
    ...named,
  };
}

const ofNetwork = ['HTTPS_PROXY', 'HTTP_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]);

/** Outside the sandbox, a coding agent finds its saved login and the network as it does in its user's shell. */
export function surroundings(model: Program, confined: boolean): Record<string, string> {
  const agent = agentBehind(model);
  const ofUser = ['HOME', 'USER', 'LOGNAME', 'NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', ...ofNetwork];
  return {
    PATH: process.env.PATH ?? '',
    ...(model.baseUrl && { TRIBUNAL_BASE_URL: model.baseUrl }),
    // Agents run git at their start, and a change can lay its files out as a repository whose config names a program.
    ...(agent && { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'safe.bareRepository', GIT_CONFIG_VALUE_0: 'explicit' }),
    ...(agent && !confined && copied([...ofUser, agent.folderVariable])),
  };
}
