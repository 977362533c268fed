// What Gitea says of the people who comment. What it hides from this service's account counts as no access.
import type { AccessLevel, Account } from '@tribunal/core';
import * as z from 'zod';
import type { Forge } from '../forge.ts';
import { nullOn } from '../http.ts';
import { type Client, listOf, User } from './client.ts';

const Permission = z.object({ permission: z.string(), user: User });
const Teams = listOf(
  z.object({ id: z.int(), name: z.string(), units_map: z.record(z.string(), z.string()).nullish() }),
);

const levels: Record<string, AccessLevel> = { owner: 'admin', admin: 'admin', write: 'write', read: 'read' };

export function peopleOn(client: Client, at: string, owner: string): Pick<Forge, 'accessOf' | 'isInTeam'> {
  /** The login may have passed to somebody else since the comment was written. */
  const is = (account: Account, user: { id: number } | null | undefined) => String(user?.id) === account.id;

  /** Only a team's own members, and the organisation's owners, are told. */
  async function isMember(account: Account, team: number): Promise<boolean> {
    const path = `/teams/${team}/members/${encodeURIComponent(account.login)}`;
    return is(account, await client.get(User, path).catch(nullOn(403, 404)));
  }

  /** Only the repository's admins are told. It leaves out teams that have their access set section by section. */
  async function overallAccess(account: Account): Promise<AccessLevel> {
    const path = `${at}/collaborators/${encodeURIComponent(account.login)}/permission`;
    const found = await client.get(Permission, path).catch(nullOn(403, 404));
    return (found && is(account, found.user) && levels[found.permission]) || 'none';
  }

  async function writesThroughTeam(account: Account): Promise<boolean> {
    // A person's own repository has no teams, and answers 405.
    const teams = await client.get(Teams, `${at}/teams`).catch(nullOn(403, 404, 405));
    for (const { id, units_map: access } of teams ?? []) {
      const writes = ['write', 'admin', 'owner'].includes(access?.['repo.code'] ?? '');
      if (writes && (await isMember(account, id))) return true;
    }
    return false;
  }

  async function mayReview(account: Account): Promise<boolean> {
    const reviewers = await client.get(listOf(User), `${at}/reviewers`).catch(nullOn(403, 404));
    return reviewers?.some((user) => is(account, user)) ?? false;
  }

  return {
    async accessOf(account) {
      // Gitea's own accounts, such as that of Actions, have negative ids. It marks no other as a bot.
      if (Number(account.id) < 0 || Number(account.id) === (await client.ownId())) return null;
      const overall = await overallAccess(account);
      if (overall === 'admin' || overall === 'write') return overall;
      if (await writesThroughTeam(account)) return 'write';
      return overall === 'read' || (await mayReview(account)) ? 'read' : 'none';
    },

    async isInTeam(account, team) {
      const [wanted, organisation = owner] = team.toLowerCase().split('/').reverse();
      const teams = await client.all(Teams, `/orgs/${organisation}/teams`).catch(nullOn(403, 404));
      const found = teams?.find(({ name }) => name.toLowerCase() === wanted);
      return found !== undefined && isMember(account, found.id);
    },
  };
}
