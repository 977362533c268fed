import { type Config, overspend, type Policy, totalUsage } from '@tribunal/core';
import { now, type Records } from '@tribunal/store';

/** Says which budget has run out, if one has. Without a review, only the shared ones are asked. */
export async function spentBudget(
  { usage }: Records,
  config: Config,
  { project, policy, reviewId }: { project: string; policy: Policy; reviewId?: string },
): Promise<{ message: string; renewsAt: number | undefined } | null> {
  const today = now().slice(0, 10);
  const [year = 0, month = 0, day = 0] = today.split('-').map(Number);
  const budgets = [
    {
      name: "The review's budget (policy.budget.review)",
      allowance: policy.budget.review,
      used: async () => totalUsage(reviewId ? await usage.ofSeats(reviewId) : []),
    },
    {
      name: "The project's budget for today (policy.budget.day)",
      allowance: policy.budget.day,
      renewsAt: Date.UTC(year, month - 1, day + 1),
      used: () => usage.total({ projects: [project], since: today }),
    },
    {
      name: "The service's budget for this month (monthlyBudget)",
      allowance: config.monthlyBudget,
      renewsAt: Date.UTC(year, month),
      used: () => usage.total({ since: `${today.slice(0, 7)}-01` }),
    },
  ];
  for (const { name, allowance, used, renewsAt } of budgets) {
    const spent = allowance && overspend(allowance, await used());
    if (spent) return { message: `${name} is spent: ${spent}.`, renewsAt };
  }
  return null;
}
