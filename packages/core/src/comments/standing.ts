// What a commenter may do, going by what the forge says of them.
import type { Role } from '../api/access.ts';
import { AccessLevel, type People } from '../config/forge.ts';

/** An account on a forge. Its id is for good, and its login may pass to somebody else. */
export interface Account {
  id: string;
  login: string;
}

export interface Standing {
  account: Account;
  level: AccessLevel;
  /** Those of the teams named in the config that they belong to. */
  teams: readonly string[];
  isAuthor: boolean;
}

const reachesLevel = (level: AccessLevel, least: AccessLevel) =>
  AccessLevel.options.indexOf(level) >= AccessLevel.options.indexOf(least);

function isAmong(people: People | undefined, { account, level, teams }: Standing): boolean {
  // Whoever has lost the repository is nobody's approver, whatever list still names them.
  if (!people || level === 'none') return false;
  const isNamed = (user: string | number) =>
    typeof user === 'number' ? String(user) === account.id : user.toLowerCase() === account.login.toLowerCase();
  return (
    (people.level !== undefined && reachesLevel(level, people.level)) ||
    people.teams.some((team) => teams.includes(team)) ||
    people.users.some(isNamed)
  );
}

/** Null for somebody who may only read along. */
export function roleOf(standing: Standing, named: { approvers?: People; admins?: People }): Role | null {
  if (isAmong(named.admins, standing)) return 'admin';
  if (isAmong(named.approvers, standing)) return 'approve';
  return standing.isAuthor || reachesLevel(standing.level, 'write') ? 'submit' : null;
}
