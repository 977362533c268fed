/** Whether a variable's name says that it holds a secret. */
export const isSecretName = (name: string): boolean => /(_KEY|TOKEN|TOKEN_BEDROCK|SECRET|PASSWORD)$/.test(name);
