import { Docket, type ReplyBook, Sitting } from '@tribunal/agents';
import {
  type Brief,
  blockingFindings,
  cutShort,
  fixableFindings,
  type Ledger,
  type LedgerRef,
  type Standing,
  type StepPlan,
} from '@tribunal/core';
import type { Service } from '@tribunal/reviews';
import type { Owner } from '@tribunal/store';
import { type Sandbox, Snapshots } from '@tribunal/targets';
import { LRUCache } from 'lru-cache';
import { persistently } from './endurance.ts';

/** One version of a review's ledger, ready for a step to work on. */
export interface CaseFile {
  owner: Owner;
  version: number;
  docket: Docket;
  plan: StepPlan | null;
}

/** Fetches and files ledgers for the activities. Its cache holds only what never changes. */
export class Clerk {
  /** One version for each review, and not for long: a docket holds on to the sources that it has read. */
  readonly #files = new LRUCache<string, CaseFile>({
    maxSize: 50_000,
    sizeCalculation: ({ docket: { ledger } }) => 200 + ledger.coverage.length + ledger.findings.length * 10,
    ttl: 10_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  constructor(
    readonly service: Service,
    private readonly sandbox: Sandbox,
  ) {}

  docket(owner: Owner, brief: Brief, ledger: Ledger): Docket {
    const objects = this.service.store.objects(owner.project);
    // A read that fails in the middle of a conversation must not cost the turns before it.
    const snapshots = new Snapshots({
      project: owner.project,
      get: (ids) => persistently(this.service, () => objects.get(ids)),
      put: (added) => objects.put(added),
    });
    return new Docket(owner.id, brief, ledger, snapshots, this.service.redact);
  }

  /** The given version, or the newest; undefined before the review is frozen. */
  async read(id: string, version?: number): Promise<CaseFile | undefined> {
    const { reviews, ledgers } = this.service.store;
    const [{ project }, brief, stored] = await Promise.all([
      reviews.get(id),
      reviews.brief(id),
      ledgers.find(id, version),
    ]);
    const owner = { id, project };
    return stored && this.#keep({ ...stored, owner, docket: this.docket(owner, brief, stored.ledger) });
  }

  async open({ id, version }: LedgerRef): Promise<CaseFile> {
    const cached = this.#files.get(id);
    const file = cached?.version === version ? cached : await this.read(id, version);
    if (!file) throw new Error(`Review ${id} has no ledger version ${version}.`);
    return file;
  }

  /** Stores the version after `previous`. If a rerun has stored one already, that one stands. */
  async file(previous: Pick<CaseFile, 'owner' | 'version' | 'docket'>, ledger: Ledger): Promise<CaseFile> {
    const { owner } = previous;
    const version = previous.version + 1;
    if (!(await this.service.store.ledgers.add(owner, version, ledger))) return this.open({ id: owner.id, version });
    return this.#keep({ owner, version, docket: this.docket(owner, previous.docket.brief, ledger), plan: null });
  }

  async filePlan(file: CaseFile, plan: StepPlan): Promise<void> {
    if (await this.service.store.ledgers.setPlan(file.owner.id, file.version, plan)) this.#keep({ ...file, plan });
  }

  /** The step that is open on a version. */
  async sitting(ledger: LedgerRef): Promise<{ file: CaseFile; sitting: Sitting; plan: StepPlan }> {
    const cached = await this.open(ledger);
    // Another worker may have opened the step since this one cached the version.
    const file = cached.plan ? cached : await this.read(ledger.id, ledger.version);
    if (!file?.plan) throw new Error(`No step is open on version ${ledger.version} of review ${ledger.id}.`);
    return {
      file,
      plan: file.plan,
      sitting: new Sitting(file.docket, file.plan, this.#replies(file.owner, file.plan), {
        sandbox: this.sandbox,
        models: this.service.config.models,
      }),
    };
  }

  /** The last word of a review that has stopped, including the replies of a step that it never closed. */
  async lastLedger({ owner, version, docket, plan }: CaseFile, reason?: string): Promise<Ledger> {
    if (!plan) return cutShort(docket.ledger, docket.brief, reason);
    const { sitting } = await this.sitting({ id: owner.id, version });
    const { failures } = docket.ledger;
    return cutShort({ ...(await sitting.close([], 'the review ended first')), failures }, docket.brief, reason);
  }

  #replies(owner: Owner, { step, round }: StepPlan): ReplyBook {
    const { replies } = this.service.store;
    const keyOf = (seat: string, part: string) => ({ step, round, seat, part });
    return {
      find: (seat, part) => persistently(this.service, () => replies.find(owner.id, keyOf(seat, part))),
      save: (seat, part, reply) => persistently(this.service, () => replies.save(owner, keyOf(seat, part), reply)),
      discard: (seat, part) => persistently(this.service, () => replies.discard(owner.id, keyOf(seat, part))),
      all: () => replies.ofStep(owner.id, step, round),
    };
  }

  #keep(file: CaseFile): CaseFile {
    this.#files.set(file.owner.id, file);
    return file;
  }
}

export function standingOf({ version, docket: { ledger, brief } }: CaseFile): Standing {
  return {
    version,
    failed: ledger.failures.length > 0,
    blocking: blockingFindings(ledger, brief).length,
    fixable: fixableFindings(ledger, brief).length,
  };
}
