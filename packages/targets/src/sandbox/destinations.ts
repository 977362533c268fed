// Decides where a sandboxed program may connect.
import ipaddr from 'ipaddr.js';

export interface Destination {
  host: string;
  port: number;
}

/** A destination with the addresses of its name; none if the name is unknown on this machine. */
export interface Resolved extends Destination {
  addresses: readonly string[];
}

export interface NetworkRules {
  /** What the operator allows beside the public web: `host:port`, or a host alone for ports 80 and 443. */
  allowed: readonly string[];
  /** The service, Temporal and the database. */
  services: readonly Resolved[];
  /** The addresses of this machine's interfaces. */
  ownAddresses: readonly string[];
}

const webPorts = [80, 443];
/** Not routed on the internet, but filtering gateways answer with them in place of public hosts. */
const gatewayRanges = ['192.0.2.0/24', '198.51.100.0/24', '203.0.113.0/24'].map((range) => ipaddr.parseCIDR(range));
const globalIpv6 = ipaddr.parseCIDR('2000::/3');
/** Azure serves a machine's own configuration from this public address. */
const azurePlatform = '168.63.129.16';

/** One spelling for each host: lower case, with no brackets and no final dot. */
export const plainHost = (host: string): string => host.toLowerCase().replace(/^\[|\]$|\.$/g, '');

export const isLoopbackName = (host: string): boolean => /^(localhost|127(\.\d+){3}|::1)$/.test(plainHost(host));

export function destinationOf(url: URL): Destination {
  return { host: plainHost(url.hostname), port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)) };
}

/** What one entry of `allowed` stands for. */
export function destinationsIn(entry: string): Destination[] {
  const [, host = entry, port] = /^(.*?)(?::(\d+))?$/.exec(entry) ?? [];
  return (port ? [Number(port)] : webPorts).map((each) => ({ host: plainHost(host), port: each }));
}

/** An IPv4 address that is written as an IPv6 one counts as itself. */
function parse(address: string) {
  const parsed = ipaddr.process(address.replace(/%.*/, ''));
  return parsed.range() === 'rfc6052' ? ipaddr.fromByteArray(parsed.toByteArray().slice(-4)) : parsed;
}

const same = (a: string, b: string) => parse(a).toString() === parse(b).toString();

function isPublic(address: string): boolean {
  const parsed = parse(address);
  if (parsed.kind() === 'ipv6') return parsed.range() === 'unicast' && parsed.match(globalIpv6);
  if (same(address, azurePlatform)) return false;
  return parsed.range() === 'unicast' || gatewayRanges.some((range) => parsed.match(range));
}

/** Why a connection is refused, or null if it may be made. */
export function whyRefused({ host, port, addresses }: Resolved, rules: NetworkRules): string | null {
  const isOwn = (address: string) =>
    ['loopback', 'unspecified'].includes(parse(address).range()) ||
    rules.ownAddresses.some((own) => same(own, address));
  const services = rules.services.filter((service) => service.port === port);
  const ownService = "it is Tribunal's own service, Temporal or database";
  // `allowedHosts` cannot allow these. A server on this machine may answer on every one of its addresses.
  if (services.some((service) => service.host === host || (service.addresses.some(isOwn) && addresses.some(isOwn))))
    return ownService;

  if (rules.allowed.flatMap(destinationsIn).some((listed) => listed.host === host && listed.port === port)) return null;

  if (services.some((service) => service.addresses.some((known) => addresses.some((each) => same(each, known)))))
    return ownService;
  const unlisted = 'and sandbox.allowedHosts does not list it';
  // A name that is unknown here can still go to the worker's own proxy, unless it is plainly a local one.
  const isInternal =
    addresses.length === 0
      ? !host.includes('.') || /\.(localhost|local|internal|svc)$/.test(host)
      : addresses.some((address) => isOwn(address) || !isPublic(address));
  if (isInternal) return `it is not a public address, ${unlisted}`;
  return webPorts.includes(port) ? null : `its port is not 80 or 443, ${unlisted}`;
}

/** The worker's own proxy variables. Empty means none. */
export interface UpstreamProxies {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

/** The worker's own proxy for a destination, if it has one. */
export function upstreamFor({ host, port }: Destination, tunnel: boolean, proxies: UpstreamProxies): URL | null {
  const proxy = tunnel ? proxies.httpsProxy : proxies.httpProxy;
  const exempt = proxies.noProxy.split(/[\s,]+/).some((entry) => {
    const [, name = '', only] = /^\*?\.?(.*?)(?::(\d+))?$/.exec(entry.toLowerCase()) ?? [];
    const matches = entry === '*' || (name !== '' && `.${host}`.endsWith(`.${plainHost(name)}`));
    return matches && (!only || Number(only) === port);
  });
  return proxy && !exempt && !isLoopbackName(host) ? new URL(proxy) : null;
}
