import { expect, test } from '@jest/globals';
import { upstreamFor, whyRefused } from './destinations.ts';

const rules = {
  allowed: ['Mirror.corp', 'cache.corp:8081', 'localhost:4873', '127.0.0.1:7233', 'db.example.com:5432'],
  services: [
    { host: 'localhost', port: 7233, addresses: ['::1'] },
    { host: 'db.example.com', port: 5432, addresses: ['10.0.0.5'] },
    { host: 'tribunal.example.com', port: 443, addresses: ['203.0.113.9'] },
  ],
  ownAddresses: ['198.51.100.7', 'fe80::1%eth0'],
};
const verdict = (host, port, ...addresses) => whyRefused({ host, port, addresses }, rules);

test.each([
  ['packages.example.com', 443, ['104.16.0.35', '2606:4700::6810:23']],
  ['packages.example.com', 80, ['203.0.113.80']],
  ['packages.example.com', 443, ['64:ff9b::6810:23']],
  ['known-only-to-the-proxy.example.com', 443, []],
  ['mirror.corp', 443, ['10.0.0.8']],
  ['cache.corp', 8081, ['10.0.0.9']],
  ['localhost', 4873, ['127.0.0.1']],
])('%s:%d at %j may be reached', (host, port, addresses) => {
  expect(verdict(host, port, ...addresses)).toBeNull();
});

test.each([
  ...['127.0.0.1', '127.9.9.9', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.169.254'],
  ...['100.100.100.200', '192.0.0.192', '198.18.0.1', '240.0.0.1', '224.0.0.1', '168.63.129.16', '198.51.100.7'],
  ...['::1', '::', 'fe80::2', 'fd00:ec2::254', 'fec0::1', '::ffff:127.0.0.1', '::ffff:a00:1', '::7f00:1'],
  ...['64:ff9b::a00:1', '2002:7f00:1::1'],
])('a name with the address %s is refused, even beside a public one', (address) => {
  expect(verdict('packages.example.com', 443, '104.16.0.35', address)).toContain('not a public address');
});

test.each([
  ['a listed host at a port that is not listed', 'mirror.corp', 22, ['10.0.0.8'], 'not a public address'],
  ['another name of a listed host', 'alias.example.com', 443, ['10.0.0.8'], 'not a public address'],
  ['an unknown local name', 'temporal', 80, [], 'not a public address'],
  ['a public host at another port', 'packages.example.com', 7000, ['104.16.0.35'], 'not 80 or 443'],
  ['Temporal, although it is listed', '127.0.0.1', 7233, ['127.0.0.1'], "Tribunal's own"],
  ['the database, although it is listed', 'db.example.com', 5432, ['10.0.0.5'], "Tribunal's own"],
  ['the service by its public name', 'tribunal.example.com', 443, ['203.0.113.9'], "Tribunal's own"],
  ['the service by another name', 'alias.example.com', 443, ['::ffff:203.0.113.9'], "Tribunal's own"],
])('%s is refused', (_, host, port, addresses, reason) => {
  expect(verdict(host, port, ...addresses)).toContain(reason);
});

test.each([
  ['a.example.com', true, '', 'secure'],
  ['a.example.com', false, '', 'plain'],
  ['a.example.com', true, 'other.org, .example.com', undefined],
  ['a.example.com', true, 'example.com:443', undefined],
  ['a.example.com', true, 'example.com:80', 'secure'],
  ['notexample.com', true, 'example.com', 'secure'],
  ['a.example.com', true, '*', undefined],
  ['localhost', true, '', undefined],
])("the worker's proxy for %s (tunnel: %s) under NO_PROXY=%j is %s", (host, tunnel, noProxy, expected) => {
  const proxies = { httpProxy: 'http://plain', httpsProxy: 'http://secure', noProxy };
  expect(upstreamFor({ host, port: 443 }, tunnel, proxies)?.host).toBe(expected);
});
