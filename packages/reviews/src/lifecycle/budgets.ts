import { type Config, overspend, type Policy, totalUsage } from '@tribunal/core';
import { now, type Records } from '@tribunal/store';

/** Says which budget has run out, if one has. Without a review, only the shared ones are asked. */
export async function spentBudget(
  { usage }: Records,
  config: Config,
  { project, policy, reviewId }: { project: string; policy: Policy; reviewId?: string },
): Promise<string | null> {
  const today = now().slice(0, 10);
  const budgets = [
    {
      name: "The review's budget (policy.budget.review)",
      allowance: policy.budget.review,
      used: async () => totalUsage(reviewId ? await usage.ofSeats(reviewId) : []),
    },
    {
      name: "The project's budget for today (policy.budget.day)",
      allowance: policy.budget.day,
      used: () => usage.total({ projects: [project], since: today }),
    },
    {
      name: "The service's budget for this month (monthlyBudget)",
      allowance: config.monthlyBudget,
      used: () => usage.total({ since: `${today.slice(0, 7)}-01` }),
    },
  ];
  for (const { name, allowance, used } of budgets) {
    const spent = allowance && overspend(allowance, await used());
    if (spent) return `${name} is spent: ${spent}.`;
  }
  return null;
}
