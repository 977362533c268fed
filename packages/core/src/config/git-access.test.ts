import { expect, test } from '@jest/globals';
import { Config } from './config.ts';
import { gitTokenVariable, mayUseGitToken } from './git-access.ts';

const config = Config.parse({
  gitTokenEnv: { 'Git.Example:443': 'ACCESS' },
  projects: { tools: { repositories: ['https://git.example/ops/deploy.git', 'https://git.example/libs/*'] } },
});

test.each([
  ['team/shop', 'https://git.example/team/shop.git', true],
  ['team/shop', 'https://GIT.example:443/team/shop/', true],
  ['team/shop', 'https://git.example/team/other/../shop', true],
  ['team/shop', 'https://git.example/team/shop2.git', false],
  ['team/shop', 'https://git.example/team/SHOP.git', false],
  ['team/shop', 'https://git.example/team/shop/inner.git', false],
  ['team/shop', 'https://git.example/team/shop.git/../vault.git', false],
  ['team/shop', 'https://git.example/team/shop.git/%2E%2e/vault.git', false],
  ['team/shop', 'https://git.example/team/shop.git?', false],
  ['team/shop', 'https://git.example/team/shop.git#', false],
  ['team/shop', 'https://me@git.example/team/shop.git', false],
  ['team/shop', 'http://git.example:443/team/shop.git', false],
  ['team', 'https://git.example/team/shop.git', false],
  ['team/shop/../vault', 'https://git.example/team/shop/../vault', false],
  ['constructor', 'https://git.example/team/shop.git', false],
  ['tools', 'https://git.example/ops/deploy', true],
  ['tools', 'https://git.example/libs/a.git', true],
  ['tools', 'https://git.example/libs/deep/My%20Lib.git', true],
  ['tools', 'https://git.example/tools.git', false],
  ['tools', 'https://git.example/libs.git', false],
  ['tools', 'https://git.example/libs-private/a.git', false],
  ['tools', 'https://git.example/libs/../team/vault.git', false],
  ['tools', 'https://git.example/libs\\..\\team/vault.git', false],
  ['tools', 'https://git.example/libs/..%2Fteam/vault.git', false],
  ['tools', 'https://git.example/libs/%252e%252e/team/vault.git', false],
  ['tools', 'https://git.example/libs/..;/team/vault.git', false],
  ['tools', 'https://git.example/libs/...git', false],
  ['tools', 'https://git.example:8443/libs/a.git', false],
  ['tools', 'http://git.example/libs/a.git', false],
])('project %s may use the token for %s: %s', (project, url, expected) => {
  expect(mayUseGitToken(config, project, new URL(url))).toBe(expected);
});

test("with tokens for two hosts, a project's name gives it neither", () => {
  const two = Config.parse({ gitTokenEnv: { 'a.example': 'A', 'b.example': 'B' } });
  expect(mayUseGitToken(two, 'team/shop', new URL('https://a.example/team/shop.git'))).toBe(false);
});

test('a token belongs to one host and port', () => {
  const urls = ['https://git.example/a', 'https://git.example:8443/a', 'https://git.example.org/a'];
  expect(urls.map((url) => gitTokenVariable(config, new URL(url)))).toEqual(['ACCESS', undefined, undefined]);
});
