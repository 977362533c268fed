export { Client } from './client.ts';
export type { Caller, Endpoint, Locator } from './context.ts';
export { acceptsToken, remoteLocator } from './endpoint.ts';
export { proxySettings } from './proxy.ts';
