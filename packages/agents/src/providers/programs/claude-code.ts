import * as z from 'zod';
import { type CodingAgent, jsonLines } from './coding-agent.ts';

const tokens = z.number().catch(0);
const Result = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.boolean(),
  stop_reason: z.string().nullish(),
  api_error_status: z.number().nullish(),
  result: z.string().optional(),
  errors: z.array(z.string()).optional(),
  structured_output: z.unknown().optional(),
  usage: z.object({
    input_tokens: tokens,
    cache_read_input_tokens: tokens,
    cache_creation_input_tokens: tokens,
    output_tokens: tokens,
  }),
});

export const claudeCode: CodingAgent = {
  program: 'claude',
  keyVariable: 'ANTHROPIC_API_KEY',
  signInVariables: ['CLAUDE_CODE_OAUTH_TOKEN', 'ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_BASE_URL'],
  folderVariable: 'CLAUDE_CONFIG_DIR',
  signInAdvice: "Sign in to claude as the worker's user, or set CLAUDE_CODE_OAUTH_TOKEN or ANTHROPIC_API_KEY.",

  invocation: ({ model, effort, workspace, baseUrl }, schema) => ({
    args: [
      ...['--print', '--output-format', 'json', '--json-schema', JSON.stringify(schema), '--no-session-persistence'],
      // No settings file, hook, MCP server, skill or CLAUDE.md, and no file outside its folder. `--bare` would lose the login.
      ...['--restricted', '--safe-mode', '--strict-mcp-config', '--permission-mode', 'dontAsk'],
      ...['--tools', workspace === 'snapshot' ? 'Read,Grep,Glob' : ''],
      ...(model ? ['--model', model] : []),
      ...(effort ? ['--effort', effort === 'none' || effort === 'minimal' ? 'low' : effort] : []),
    ],
    env: {
      // Temporal does the retrying.
      CLAUDE_CODE_MAX_RETRIES: '0',
      // A summary in place of the change would be no review of it.
      DISABLE_COMPACT: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      ...(baseUrl && { ANTHROPIC_BASE_URL: baseUrl }),
    },
  }),

  read(stdout) {
    const last = jsonLines(stdout)
      .flatMap((line) => Result.safeParse(line).data ?? [])
      .at(-1);
    if (!last) return {};
    const { subtype, stop_reason: stop, api_error_status: status, result, structured_output: reply } = last;
    const { cache_read_input_tokens: cachedTokens, cache_creation_input_tokens: cacheWriteTokens } = last.usage;
    const inputTokens = last.usage.input_tokens + cachedTokens + cacheWriteTokens;
    const usage = { inputTokens, cachedTokens, cacheWriteTokens, outputTokens: last.usage.output_tokens };
    if (stop === 'refusal' || stop === 'max_tokens') return { usage, reason: `the reply stopped with ${stop}` };
    if (subtype === 'success' && !last.is_error) return { usage, text: reply ? JSON.stringify(reply) : result };
    return { usage, reason: `${status ? `status ${status}: ` : ''}${result ?? [subtype, last.errors].join(' ')}` };
  },
};
