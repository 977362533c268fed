import Sqlite from 'libsql';

/**
 * Takes a lock that the operating system frees when the process dies, however it dies.
 * Returns what releases it, or null if another process holds it.
 */
export function tryFileLock(file: string): (() => void) | null {
  const database = new Sqlite(file);
  try {
    database.exec('pragma busy_timeout = 0; begin exclusive');
  } catch (error) {
    database.close();
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return null;
    throw error;
  }
  return () => {
    database.exec('rollback');
    database.close();
  };
}
