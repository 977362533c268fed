// Sets what a submission claims about its pull request against what the forge says.
import {
  type Brief,
  type Config,
  type ForgeLink,
  forgeFor,
  messageOf,
  type Proposal,
  type PullRequestRef,
  proposalSubject,
  Refusal,
  type ReviewOptions,
  serverOf,
  settingsFor,
} from '@tribunal/core';
import { connect, ForgeError, type PullRequest } from '@tribunal/forges';
import { now, type StoredSubmission } from '@tribunal/store';
import { seatReview } from '../briefing.ts';
import { sameSetup } from '../keys.ts';
import type { Service } from '../service.ts';
import type { KnownHead } from '../subjects.ts';

/** What a connected forge said of a proposal at one moment. */
export interface Sighting {
  proposal: Proposal;
  askedAt: string;
  /** `unknown`: there is no such pull request. `unanswered`: the forge could not be asked. */
  found: PullRequest | 'unknown' | 'unanswered';
  trustForks: boolean;
}

/** Null if no connected forge serves the claim. A forge that is down holds up no review. */
export async function sight({ config, log }: Service, claim: PullRequestRef | undefined): Promise<Sighting | null> {
  const settings = claim && forgeFor(config.forges, claim);
  if (!claim || !settings) return null;
  const askedAt = now();
  const found = await connect(settings, claim.repository)
    .then((forge) => forge.pullRequest(claim.number))
    .catch((error) => {
      log.warn({ ...claim, error: messageOf(error) }, 'the forge did not confirm a pull request');
      return error instanceof ForgeError && error.missing ? ('unknown' as const) : ('unanswered' as const);
    });
  return { proposal: { ...claim, server: serverOf(settings.url) }, askedAt, found, trustForks: settings.trustForks };
}

export function headIn(sighting: Sighting | null): KnownHead | undefined {
  if (!sighting || typeof sighting.found === 'string') return undefined;
  return { head: sighting.found.head, askedAt: sighting.askedAt };
}

/** What the forge does not vouch for is taken for a fork. */
export const isUntrusted = ({ found, trustForks }: Sighting): boolean =>
  !trustForks && (typeof found === 'string' || found.fork);

/** Whether the review is the one that a request with no options would get. Asking for fixes weakens nothing. */
function isOfficial(config: Config, { project, brief, asked }: Submitted): boolean {
  if (brief.protocol !== settingsFor(config, project).policy.protocol) return false;
  const { fix, author, ...others } = asked;
  if (Object.values(others).some((option) => option !== undefined && option !== false)) return false;
  // Naming the author matters only if it unseats a model.
  const plain = { ...brief, options: { ...brief.options, author: undefined } };
  try {
    return sameSetup(brief, { ...plain, seats: seatReview(config, project, plain).seats });
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

interface Submitted {
  project: string;
  subject: string | null;
  brief: Brief;
  /** As the request gave them. The brief's also hold what the protocol has filled in. */
  asked: ReviewOptions;
  commits: Pick<ForgeLink, 'base' | 'head'>;
}

export interface Linking {
  link?: ForgeLink;
  /** Why the result may not show on the pull request. */
  caveat?: string;
}

export function linkTo(config: Config, { proposal, askedAt, found }: Sighting, submitted: Submitted): Linking {
  const { project, subject, commits } = submitted;
  const unpublished = (cause: string) => `Not published on the pull request: ${cause}.`;
  if (found === 'unknown') return { caveat: unpublished('the forge does not show it to this service') };
  const answer = found === 'unanswered' ? null : found;
  if (project !== proposal.repository || project !== (answer ?? proposal).repository) {
    return { caveat: unpublished("the project must be the repository's path, as the forge spells it") };
  }
  if (subject !== proposalSubject(proposal)) {
    return { caveat: unpublished(`the subject must be ${proposalSubject(proposal)}`) };
  }

  const official = isOfficial(config, submitted);
  const whole = answer !== null && isChangeOf(answer, commits);
  const link = { proposal, ...commits, official, whole, askedAt: answer && askedAt };
  if (!official) return { link, caveat: unpublished("only the operator's protocol, with no options, counts there") };
  if (!answer)
    return {
      link,
      caveat: 'The forge did not answer. Publishing will be tried again, and the change counts as a fork.',
    };
  return whole ? { link } : { link, caveat: unpublished('this is not its whole change, from merge base to head') };
}

export const isChangeOf = (pullRequest: PullRequest, { base, head }: Pick<ForgeLink, 'base' | 'head'>): boolean =>
  head === pullRequest.head && base !== null && base === pullRequest.base;

/** The submission that speaks for a pull request as it now is. `history` is its subject's, newest first. */
export function decidingSubmission(history: readonly StoredSubmission[], { server }: Proposal, found: PullRequest) {
  return history.find(({ link, superseded }) => {
    if (!link?.official || link.proposal.server !== server) return false;
    return found.open ? !superseded && isChangeOf(found, link) : link.whole && link.head === found.head;
  });
}
