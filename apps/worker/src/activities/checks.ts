import { type CheckActivities, isChecked, isOver, plural, protocols } from '@tribunal/core';
import { checkRevision, type Sandbox } from '@tribunal/targets';
import { type Clerk, standingOf } from '../clerk.ts';
import { withHeartbeat } from '../endurance.ts';
import { enterStage, leaveStage } from '../stages.ts';
import { positionOf, requireTurn } from '../turns.ts';

export function checkActivities(clerk: Clerk, sandbox: Sandbox): CheckActivities {
  const { service } = clerk;
  return {
    runChecks: (ledger) =>
      withHeartbeat(async (signal) => {
        const file = await clerk.open(ledger);
        const position = await positionOf(service, file);
        if (isOver(position.review)) return { ...standingOf(file), failed: true };
        // A revision is checked once, or a check that fails now and then could be run until it passes.
        const hasHistory = file.version > 0 || position.ledger.checks.length > 0;
        if (hasHistory && isChecked(position)) return standingOf(file);
        if (position.superseded) return standingOf(await clerk.open({ id: ledger.id, version: ledger.version + 1 }));
        await requireTurn('checks', position, file);
        const { brief, snapshots, ledger: before } = file.docket;
        const what = before.fixes.length > 0 ? `after fix round ${before.fixes.length}` : 'on the submitted content';
        if (!(await enterStage(service, file, 'checks', `${plural(brief.policy.checks.length, 'check')} ${what}`))) {
          return { ...standingOf(file), failed: true };
        }
        const after = await checkRevision({ sandbox, snapshots, brief, signal }, before, service.redact);
        const checked = await clerk.file(file, protocols[brief.protocol].weighChecks?.(after, brief) ?? after);
        await leaveStage(service, file, 'checks');
        return standingOf(checked);
      }),
  };
}
