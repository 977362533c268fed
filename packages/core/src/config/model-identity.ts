// One model goes by many names: each cloud and gateway has its own for it.
import type { ModelSettings } from './model.ts';

/** The maker's name in a cloud's or a gateway's, such as `eu.anthropic.claude-haiku-4-5-20251001-v1:0`. */
export function makersName(name: string): string {
  const [, claude] = /(?:^|[./])(claude-[\w.-]+)[^/]*$/.exec(name) ?? [];
  return claude?.replace(/(-\d{8})?(-v\d+)?$/, '').replaceAll('.', '-') ?? name.replace(/^(openai|azure)\//, '');
}

/** What tells two models apart, whatever they are called in the config and wherever they run. */
export function identityOf(model: ModelSettings): string {
  if (model.provider !== 'command') return makersName(model.model);
  return model.model ? makersName(model.model) : model.command.join(' ');
}

const makers: Record<string, string> = {
  bedrock: 'anthropic',
  vertex: 'anthropic',
  foundry: 'anthropic',
  'claude-code': 'anthropic',
  azure: 'openai',
  codex: 'openai',
};

/** For a cloud or a coding agent, the provider of its models. */
export function vendorOf(model: ModelSettings): string {
  return makers[(model.provider === 'command' && model.agent) || model.provider] ?? model.provider;
}
