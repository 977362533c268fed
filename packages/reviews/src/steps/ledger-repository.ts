import { type ReplyStore, StepContext, StepRunner } from '@tribunal/agents';
import {
  blockingFindings,
  cutShort,
  fixableFindings,
  type Ledger,
  type LedgerRef,
  type LedgerSummary,
  type ReviewSpec,
  type StepPlan,
} from '@tribunal/core';
import type { Owner } from '@tribunal/store';
import { type Sandbox, Snapshots } from '@tribunal/targets';
import { LRUCache } from 'lru-cache';
import type { Service } from '../service.ts';
import { retryingStore } from '../store-retries.ts';

/** One version of a review's ledger, ready for a step to work on. */
export interface LedgerVersion {
  owner: Owner;
  version: number;
  context: StepContext;
  plan: StepPlan | null;
}

/** Fetches and files ledgers for the activities. Its cache holds only what never changes. */
export class LedgerRepository {
  /** One version for each review, and not for long: a context holds on to the sources that it has read. */
  readonly #files = new LRUCache<string, LedgerVersion>({
    maxSize: 50_000,
    sizeCalculation: ({ context: { ledger } }) => 200 + ledger.coverage.length + ledger.findings.length * 10,
    ttl: 10_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  constructor(
    readonly service: Service,
    private readonly sandbox: Sandbox,
  ) {}

  context(owner: Owner, spec: ReviewSpec, ledger: Ledger): StepContext {
    const objects = this.service.store.objects(owner.project);
    // A read that fails in the middle of a conversation must not cost the turns before it.
    const snapshots = new Snapshots({
      project: owner.project,
      get: (ids) => retryingStore(this.service, () => objects.get(ids)),
      put: (added) => objects.put(added),
    });
    return new StepContext(owner.id, spec, ledger, snapshots, this.service.redact);
  }

  /** The given version, or the newest; undefined before the review is frozen. */
  async read(id: string, version?: number): Promise<LedgerVersion | undefined> {
    const { reviews, ledgers } = this.service.store;
    const [{ project }, spec, stored] = await Promise.all([
      reviews.get(id),
      reviews.spec(id),
      ledgers.find(id, version),
    ]);
    const owner = { id, project };
    return stored && this.#keep({ ...stored, owner, context: this.context(owner, spec, stored.ledger) });
  }

  async open({ id, version }: LedgerRef): Promise<LedgerVersion> {
    const cached = this.#files.get(id);
    const file = cached?.version === version ? cached : await this.read(id, version);
    if (!file) throw new Error(`Review ${id} has no ledger version ${version}.`);
    return file;
  }

  /** Stores the version after `previous`. If a rerun has stored one already, that one stands. */
  async file(previous: Pick<LedgerVersion, 'owner' | 'version' | 'context'>, ledger: Ledger): Promise<LedgerVersion> {
    const { owner } = previous;
    const version = previous.version + 1;
    if (!(await this.service.store.ledgers.add(owner, version, ledger))) return this.open({ id: owner.id, version });
    return this.#keep({ owner, version, context: this.context(owner, previous.context.spec, ledger), plan: null });
  }

  async filePlan(file: LedgerVersion, plan: StepPlan): Promise<void> {
    if (await this.service.store.ledgers.setPlan(file.owner.id, file.version, plan)) this.#keep({ ...file, plan });
  }

  /** The step that is open on a version. */
  async runner(ledger: LedgerRef): Promise<{ file: LedgerVersion; runner: StepRunner; plan: StepPlan }> {
    const cached = await this.open(ledger);
    // Another worker may have opened the step since this one cached the version.
    const file = cached.plan ? cached : await this.read(ledger.id, ledger.version);
    if (!file?.plan) throw new Error(`No step is open on version ${ledger.version} of review ${ledger.id}.`);
    return {
      file,
      plan: file.plan,
      runner: new StepRunner(file.context, file.plan, this.#replies(file.owner, file.plan), {
        sandbox: this.sandbox,
        models: this.service.config.models,
      }),
    };
  }

  /** The last word of a review that has stopped, including the replies of a step that it never closed. */
  async lastLedger({ owner, version, context, plan }: LedgerVersion, reason?: string): Promise<Ledger> {
    if (!plan) return cutShort(context.ledger, context.spec, reason);
    const { runner } = await this.runner({ id: owner.id, version });
    const { failures } = context.ledger;
    return cutShort({ ...(await runner.close([], 'the review ended first')), failures }, context.spec, reason);
  }

  #replies(owner: Owner, { step, round }: StepPlan): ReplyStore {
    const { replies } = this.service.store;
    const keyOf = (seat: string, part: string) => ({ step, round, seat, part });
    return {
      find: (seat, part) => retryingStore(this.service, () => replies.find(owner.id, keyOf(seat, part))),
      save: (seat, part, reply) => retryingStore(this.service, () => replies.save(owner, keyOf(seat, part), reply)),
      discard: (seat, part) => retryingStore(this.service, () => replies.discard(owner.id, keyOf(seat, part))),
      all: () => replies.ofStep(owner.id, step, round),
    };
  }

  #keep(file: LedgerVersion): LedgerVersion {
    this.#files.set(file.owner.id, file);
    return file;
  }
}

export function summaryOf({ version, context: { ledger, spec } }: LedgerVersion): LedgerSummary {
  return {
    version,
    failed: ledger.failures.length > 0,
    blocking: blockingFindings(ledger, spec).length,
    fixable: fixableFindings(ledger, spec).length,
  };
}
