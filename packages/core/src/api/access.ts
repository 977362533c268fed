import * as z from 'zod';
import { Attribution, Person } from './person.ts';
import { Refusal } from './refusal.ts';

/** Each role includes the ones before it. */
export const Role = z.enum(['submit', 'approve', 'admin']);
export type Role = z.infer<typeof Role>;

export const ProjectName = z
  .string()
  .max(200)
  .regex(/^\w[\w.@/-]*$/, 'expected letters, digits and . _ - / @, such as team/shop');

/** This project and those below it hold `tribunal eval`'s reviews, and no real ones. */
export const evaluationProject = 'eval';
export const isEvaluationProject = (project: string): boolean => project.split('/')[0] === evaluationProject;

/** A person or a job that is calling, with what it may do. */
export const Actor = Person.extend({
  role: Role,
  projects: z.array(z.string()).nullable().describe('null means every project'),
});
export type Actor = z.infer<typeof Actor>;

export const holdsRole = (actor: Pick<Actor, 'role'>, role: Role): boolean =>
  Role.options.indexOf(actor.role) >= Role.options.indexOf(role);

export const reaches = (actor: Actor, project: string): boolean => actor.projects?.includes(project) ?? true;

export function requireRole(actor: Actor, role: Role, operation: string): void {
  if (!holdsRole(actor, role)) {
    throw new Refusal('forbidden', `${operation} needs the ${role} role; this token has ${actor.role}.`);
  }
}

/** A token scoped to one project need not name it. */
export function projectOf(actor: Actor, named: string | undefined): string {
  const project = named ?? (actor.projects?.length === 1 ? actor.projects[0] : undefined) ?? 'default';
  if (reaches(actor, project)) return project;
  const message = `This token does not reach project "${project}". Name one of: ${actor.projects?.join(', ')}.`;
  throw new Refusal('forbidden', message, 'project');
}

export const TokenRequest = z.strictObject({
  name: z
    .string()
    .trim()
    .min(1)
    .max(100)
    .regex(/^\P{Cc}+$/u)
    .describe('Recorded with every decision'),
  role: Role.describe('Each role includes the ones before it'),
  projects: z
    .array(ProjectName)
    .min(1)
    .nullable()
    .default(null)
    .describe('The projects that it reaches; null means all'),
});
export type TokenRequest = z.infer<typeof TokenRequest>;

export const Token = Actor.omit({ identity: true }).extend({
  id: z.string(),
  createdAt: z.string(),
  revokedAt: z.string().nullable(),
});
export type Token = z.infer<typeof Token>;

export const actorOfToken = ({ id, name, role, projects }: Token): Actor => ({
  name,
  identity: `token:${id}`,
  role,
  projects,
});

/** The holder of the admin token, which is given to the process and is not in the store. */
export const builtInAdmin: Actor = { name: 'admin', identity: 'built-in:admin', role: 'admin', projects: null };

/** The user of the machine who owns the data folder. */
export const localAdmin = (user: string): Actor => ({ ...builtInAdmin, name: user, identity: `local:${user}` });

export const AuditEntry = z.object({
  id: z.number(),
  at: z.string(),
  ...Attribution.shape,
  action: z.string(),
  project: z.string().nullable(),
  about: z.string().describe('The id of a review or token'),
  detail: z.string(),
});
export type AuditEntry = z.infer<typeof AuditEntry>;
