/** Gives Microsoft Entra's tokens, and renews them. The library is loaded only for a model that has no key. */
export async function entraTokens(): Promise<() => Promise<string>> {
  const { DefaultAzureCredential, getBearerTokenProvider } = await import('@azure/identity');
  return getBearerTokenProvider(new DefaultAzureCredential(), 'https://ai.azure.com/.default');
}
