import * as z from 'zod';

/** `KIND:ID`, such as `token:tk-0123456789ab`. Unlike a name, it is never given to somebody else. */
export const Identity = z.string().describe('Stable, and not meant for display. Absent where only a name is known');

export const Person = z.object({ name: z.string(), identity: Identity.optional() });
export type Person = z.infer<typeof Person>;

/** How a decision, a submission or an audit entry records its person. Those of release 1.0.0 have only the name. */
export const Attribution = z.object({ by: z.string(), byIdentity: Identity.optional() });
export type Attribution = z.infer<typeof Attribution>;

export const attributedTo = ({ name, identity }: Person): Attribution => ({
  by: name,
  ...(identity !== undefined && { byIdentity: identity }),
});

export const personOf = ({ by, byIdentity }: Attribution): Person => ({ name: by, identity: byIdentity });

/**
 * For refusing, never for granting. Equal names count even under different identities, because an admin gives one
 * person several tokens under one name, and a pull request's author is known by name alone.
 */
export const mayBeSamePerson = (one: Person, other: Person): boolean =>
  one.name === other.name || (one.identity !== undefined && one.identity === other.identity);
