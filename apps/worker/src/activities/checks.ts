import { type CheckActivities, plural, protocols } from '@tribunal/core';
import { checkRevision, type Sandbox } from '@tribunal/targets';
import { type Clerk, standingOf } from '../clerk.ts';
import { withHeartbeat } from '../endurance.ts';
import { enterStage, leaveStage } from '../stages.ts';

export function checkActivities(clerk: Clerk, sandbox: Sandbox): CheckActivities {
  const { service } = clerk;
  return {
    runChecks: (ledger) =>
      withHeartbeat(async (signal) => {
        const done = await clerk.read(ledger.id, ledger.version + 1);
        if (done) return standingOf(done);
        const file = await clerk.open(ledger);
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
