import { type Allowance, type Config, overspend, type Policy } from '@tribunal/core';
import { now, type Records } from '@tribunal/store';

/** Says which budget has run out, if one has. Without a review, only the shared ones are asked. */
export async function spentBudget(
  records: Records,
  config: Config,
  { project, policy, reviewId }: { project: string; policy: Policy; reviewId?: string },
): Promise<string | null> {
  const today = now().slice(0, 10);
  const budgets: [string, Allowance | undefined, Parameters<Records['usage']['total']>[0]][] = [
    [
      "The review's budget (policy.budget.review)",
      reviewId ? policy.budget.review : undefined,
      { reviewId: reviewId ?? '' },
    ],
    ["The project's budget for today (policy.budget.day)", policy.budget.day, { projects: [project], since: today }],
    ["The service's budget for this month (monthlyBudget)", config.monthlyBudget, { since: `${today.slice(0, 7)}-01` }],
  ];
  for (const [name, allowance, scope] of budgets) {
    const spent = allowance && overspend(allowance, await records.usage.total(scope));
    if (spent) return `${name} is spent: ${spent}.`;
  }
  return null;
}
