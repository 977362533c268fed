import * as z from 'zod';
import { type CodingAgent, jsonLines, type Printed } from './coding-agent.ts';

const tokens = z.number().catch(0);
const Event = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('item.completed'),
    item: z.object({ type: z.literal('agent_message'), text: z.string() }),
  }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.object({
      input_tokens: tokens,
      cached_input_tokens: tokens,
      cache_write_input_tokens: tokens,
      output_tokens: tokens,
    }),
  }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);

/** Its read-only sandbox still runs commands and reads any file. A version that lacks one of these refuses to start. */
const withheld = ['shell_tool', 'unified_exec', 'view_image', 'hooks', 'plugins', 'apps', 'image_generation'];

/** Its own provider first tries a WebSocket, which few gateways take. */
const gateway = (baseUrl: string) => ({
  model_provider: 'gateway',
  'model_providers.gateway.name': 'gateway',
  'model_providers.gateway.base_url': baseUrl,
  'model_providers.gateway.requires_openai_auth': true,
  'model_providers.gateway.request_max_retries': 0,
  'model_providers.gateway.stream_max_retries': 0,
});

export const codex: CodingAgent = {
  program: 'codex',
  keyVariable: 'CODEX_API_KEY',
  signInVariables: [],
  folderVariable: 'CODEX_HOME',
  signInAdvice: "Run codex login as the worker's user, or set CODEX_API_KEY.",

  invocation({ model, effort, baseUrl }, schema) {
    const settings = {
      web_search: 'disabled',
      project_doc_max_bytes: 0,
      check_for_update_on_startup: false,
      'agents.enabled': false,
      'analytics.enabled': false,
      'features.unbounded_connection_retries': false,
      ...(effort && { model_reasoning_effort: effort }),
      ...(baseUrl && gateway(baseUrl)),
    };
    const args = [
      ...['exec', '--json', '--output-schema', 'reply.schema.json', '--ephemeral', '--skip-git-repo-check'],
      ...['--sandbox', 'read-only', '--ignore-user-config', '--ignore-rules'],
      ...withheld.flatMap((feature) => ['--disable', feature]),
      ...Object.entries(settings).flatMap(([key, value]) => ['--config', `${key}=${JSON.stringify(value)}`]),
      ...(model ? ['--model', model] : []),
      '-',
    ];
    return { args, env: {}, files: { 'reply.schema.json': JSON.stringify(schema) } };
  },

  read(stdout): Printed {
    let text: string | undefined;
    for (const event of jsonLines(stdout).flatMap((line) => Event.safeParse(line).data ?? [])) {
      if (event.type === 'item.completed') text = event.item.text;
      else if (event.type === 'turn.failed') return { reason: event.error.message };
      else {
        const { input_tokens: inputTokens, output_tokens: outputTokens } = event.usage;
        const { cached_input_tokens: cachedTokens, cache_write_input_tokens: cacheWriteTokens } = event.usage;
        return { text, usage: { inputTokens, cachedTokens, cacheWriteTokens, outputTokens } };
      }
    }
    return {};
  },
};
