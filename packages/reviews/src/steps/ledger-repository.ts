import { type ReplyStore, StepContext, StepRunner, stepNamed } from '@tribunal/agents';
import {
  cutShort,
  dueSteps,
  type Ledger,
  type LedgerRef,
  type LedgerSummary,
  Refusal,
  type ReviewSpec,
  type StepPlan,
} from '@tribunal/core';
import { chargeFor } from '@tribunal/pool';
import type { Owner } from '@tribunal/store';
import { Snapshots } from '@tribunal/targets';
import { LRUCache } from 'lru-cache';
import type { Service } from '../service.ts';
import { holdingReply } from '../store-retries.ts';

/** One version of a review's ledger, ready for a step to work on. */
export interface LedgerVersion {
  owner: Owner;
  version: number;
  context: StepContext;
  /** The step that was opened on it. */
  plan: StepPlan | null;
}

export const summaryOf = ({ version, context: { ledger, spec } }: LedgerVersion): LedgerSummary => ({
  version,
  failed: ledger.failures.length > 0,
  due: dueSteps(ledger, spec),
});

/** A project's revisions for work inside a model call, which waits out an outage of the store. */
export function snapshotsOf(service: Service, project: string): Snapshots {
  const objects = service.store.objects(project);
  return new Snapshots({
    project,
    get: (ids, mostBytes) => holdingReply(service, () => objects.get(ids, mostBytes)),
    put: (added) => objects.put(added),
  });
}

const mostCached = 50_000;

/** Reads and writes the versions of ledgers for a worker. Its cache holds only what never changes. */
export class LedgerRepository {
  /** One version for each review, and not for long: a context holds on to the sources that it has read. */
  readonly #cache = new LRUCache<string, LedgerVersion>({
    maxSize: mostCached,
    // The largest ledgers are kept too, or each question would parse them again.
    sizeCalculation: ({ context: { ledger } }) =>
      Math.min(mostCached / 2, 200 + ledger.coverage.length + ledger.findings.length * 10),
    ttl: 10_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  readonly #reading = new Map<string, Promise<LedgerVersion>>();

  constructor(readonly service: Service) {}

  contextFor(owner: Owner, spec: ReviewSpec, ledger: Ledger): StepContext {
    return new StepContext(owner.id, spec, ledger, snapshotsOf(this.service, owner.project), this.service.redact);
  }

  async ownerOf(id: string): Promise<Owner> {
    return this.#cache.peek(id)?.owner ?? { id, project: (await this.service.store.reviews.get(id)).project };
  }

  /** The given version, or the newest; undefined if there is none. */
  async find(id: string, version?: number): Promise<LedgerVersion | undefined> {
    const { reviews, ledgers } = this.service.store;
    const stored = await ledgers.find(id, version);
    if (!stored) return undefined;
    const [{ project }, spec] = await Promise.all([reviews.get(id), reviews.spec(id)]);
    const owner = { id, project };
    return this.#remember({ ...stored, owner, context: this.contextFor(owner, spec, stored.ledger) });
  }

  async get({ id, version }: LedgerRef): Promise<LedgerVersion> {
    const cached = this.#cache.get(id);
    if (cached?.version === version) chargeFor(cached.context.ledger);
    const found = cached?.version === version ? cached : await this.find(id, version);
    if (!found) throw new Refusal('conflict', `Review ${id} has no ledger version ${version}.`);
    return found;
  }

  /** As `get`, outside any job. The many seats that begin together share one reading. */
  getForSeat(ref: LedgerRef): Promise<LedgerVersion> {
    const key = `${ref.id} ${ref.version}`;
    // A version that was cached before its step was opened has no plan.
    const read = async () => {
      const known = await this.get(ref);
      return known.plan ? known : ((await this.find(ref.id, ref.version)) ?? known);
    };
    const reading = this.#reading.get(key) ?? read().finally(() => this.#reading.delete(key));
    this.#reading.set(key, reading);
    return reading;
  }

  /** Stores a version. If a rerun of the activity has stored it already, that one is returned. */
  async add(owner: Owner, spec: ReviewSpec, version: number, ledger: Ledger): Promise<LedgerVersion> {
    if (!(await this.service.store.ledgers.add(owner, version, ledger))) return this.get({ id: owner.id, version });
    return this.#remember({ owner, version, context: this.contextFor(owner, spec, ledger), plan: null });
  }

  addAfter({ owner, version, context }: LedgerVersion, ledger: Ledger): Promise<LedgerVersion> {
    return this.add(owner, context.spec, version + 1, ledger);
  }

  async setPlan(current: LedgerVersion, plan: StepPlan): Promise<void> {
    const isFirst = await this.service.store.ledgers.setPlan(current.owner.id, current.version, plan);
    if (isFirst) this.#remember({ ...current, plan });
  }

  /** The step that is open on a version. */
  async openStep(
    ref: LedgerRef,
    stepOf = stepNamed,
  ): Promise<{ current: LedgerVersion; runner: StepRunner; plan: StepPlan }> {
    const cached = await this.get(ref);
    // Another worker may have opened the step since this one cached the version.
    const current = cached.plan ? cached : await this.find(ref.id, ref.version);
    if (!current?.plan) throw new Refusal('conflict', `No step is open on version ${ref.version} of review ${ref.id}.`);
    const { context, owner, plan } = current;
    return { current, plan, runner: new StepRunner(context, plan, this.#replies(owner, plan), stepOf(plan.step)) };
  }

  /** The final ledger of a review that has stopped, with the replies to a step that it never recorded. */
  async lastLedger({ owner, version, context, plan }: LedgerVersion, reason?: string): Promise<Ledger> {
    if (!plan) return cutShort(context.ledger, context.spec, reason);
    const { runner } = await this.openStep({ id: owner.id, version });
    const { failures } = context.ledger;
    return cutShort({ ...(await runner.close([], 'the review ended first')), failures }, context.spec, reason);
  }

  #replies(owner: Owner, { step, round }: StepPlan): ReplyStore {
    const { replies } = this.service.store;
    const keyOf = (seat: string, part: string) => ({ step, round, seat, part });
    return {
      find: (seat, part) => holdingReply(this.service, () => replies.find(owner.id, keyOf(seat, part))),
      save: (seat, part, reply, replaced) =>
        holdingReply(this.service, () =>
          this.service.store.transaction(async (records) => {
            if (replaced) await records.replies.discard(owner.id, keyOf(seat, replaced));
            return records.replies.save(owner, keyOf(seat, part), reply);
          }),
        ),
      discard: (seat, part) => holdingReply(this.service, () => replies.discard(owner.id, keyOf(seat, part))),
      all: () => replies.ofStep(owner.id, step, round),
    };
  }

  #remember(found: LedgerVersion): LedgerVersion {
    this.#cache.set(found.owner.id, found);
    return found;
  }
}

const repositories = new WeakMap<Service, LedgerRepository>();

/** A service has one repository, so that all its jobs share one cache. */
export function ledgersOf(service: Service): LedgerRepository {
  const ledgers = repositories.get(service) ?? new LedgerRepository(service);
  repositories.set(service, ledgers);
  return ledgers;
}

export const ownerOf = (service: Service, id: string): Promise<Owner> => ledgersOf(service).ownerOf(id);
