import { type CheckActivities, isChecked, isOver, plural, protocols } from '@tribunal/core';
import { enterStage, type LedgerRepository, leaveStage, summaryOf } from '@tribunal/reviews';
import { checkRevision, type Sandbox } from '@tribunal/targets';
import { withHeartbeat } from '../heartbeat.ts';
import { positionOf, requireTurn } from '../turns.ts';

export function checkActivities(ledgers: LedgerRepository, sandbox: Sandbox): CheckActivities {
  const { service } = ledgers;
  return {
    runChecks: (ledger) =>
      withHeartbeat(async (signal) => {
        const file = await ledgers.open(ledger);
        const position = await positionOf(service, file);
        if (isOver(position.review)) return { ...summaryOf(file), failed: true };
        // A revision is checked once, or a check that fails now and then could be run until it passes.
        const hasHistory = file.version > 0 || position.ledger.checks.length > 0;
        if (hasHistory && isChecked(position)) return summaryOf(file);
        if (position.superseded) return summaryOf(await ledgers.open({ id: ledger.id, version: ledger.version + 1 }));
        await requireTurn('checks', position, file);
        const { spec, snapshots, ledger: before } = file.context;
        const what = before.fixes.length > 0 ? `after fix round ${before.fixes.length}` : 'on the submitted content';
        if (!(await enterStage(service, file, 'checks', `${plural(spec.policy.checks.length, 'check')} ${what}`))) {
          return { ...summaryOf(file), failed: true };
        }
        const after = await checkRevision({ sandbox, snapshots, spec, signal }, before, service.redact);
        const checked = await ledgers.file(file, protocols[spec.protocol].weighChecks?.(after, spec) ?? after);
        await leaveStage(service, file, 'checks');
        return summaryOf(checked);
      }),
  };
}
