import { destination, type Logger, pino } from 'pino';
import type { Io } from '../io.ts';

/** JSON lines with the secrets masked, into a file or else to standard error. */
export function createLog({ env, stderr }: Io, secrets: () => readonly string[], file: string | null): Logger {
  const streamWrite = (line: string) =>
    secrets()
      .filter((secret) => secret.length >= 8)
      .reduce((text, secret) => text.replaceAll(JSON.stringify(secret).slice(1, -1), '[redacted]'), line);
  const options = {
    level: env.TRIBUNAL_LOG_LEVEL || 'info',
    timestamp: pino.stdTimeFunctions.isoTime,
    hooks: { streamWrite },
  };
  return pino(
    { ...options, formatters: { level: (level) => ({ level }) } },
    // A full disk loses lines of the log, and must not end the service.
    file
      ? destination({ dest: file, append: false, sync: true, maxLength: 1024 * 1024 }).on('error', () => {})
      : stderr,
  );
}
