import { Refusal } from '@tribunal/core';

/** As curl does, takes a proxy with no scheme for an http one. */
function proxyUrl(given: string | undefined): string {
  const url = !given || given.includes('://') ? (given ?? '') : `http://${given}`;
  if (url === '' || URL.canParse(url)) return url;
  throw new Refusal('invalid', 'HTTPS_PROXY or HTTP_PROXY is not a URL. Correct or unset it.');
}

/** The options of undici's `EnvHttpProxyAgent`, for the client and the service alike. Empty means none. */
export function proxySettings(env: NodeJS.ProcessEnv) {
  const httpProxy = proxyUrl(env.http_proxy || env.HTTP_PROXY);
  return {
    httpProxy,
    httpsProxy: proxyUrl(env.https_proxy || env.HTTPS_PROXY) || httpProxy,
    noProxy: env.no_proxy || env.NO_PROXY || '',
    // Most proxies allow a tunnel only to port 443, so plain http is forwarded instead.
    proxyTunnel: false,
  };
}
