import type { Review } from '@tribunal/core';

/** The one next step, as Markdown, for somebody who reads a pull request whose comments are heard. */
export function commentNextStep(review: Review, head: string): string | null {
  const { gate, waitingOn, supersededBy, expired, findings, rounds } = review;
  if (supersededBy) return 'A newer push has its own review.';
  if (gate === 'fix-ready') return 'Apply the patch, and push.';
  if (gate === 'incomplete' || expired) return 'Comment `/tribunal retry`. It reuses the saved replies.';
  if (gate === 'fail') return 'Fix the findings, and push.';
  const blocking = findings.filter((finding) => finding.blocking);
  if (waitingOn === 'approver') {
    const dismiss = blocking[0] ? `\`/tribunal dismiss ${blocking[0].id} REASON\`, ` : '';
    return `An approver comments ${dismiss}\`/tribunal approve ${head.slice(0, 8)} REASON\` or \`/tribunal reject REASON\`.`;
  }
  if (waitingOn !== 'author') return null;
  const disputable = blocking.find(({ challengeable }) => challengeable);
  const dispute = disputable
    ? `To dispute a finding, comment \`/tribunal challenge ${disputable.id} REASON\`.`
    : 'To have an approver decide, comment `/tribunal appeal REASON`.';
  const mayFix = review.stages.includes('fix') && rounds.fix === 0 ? ', or comment `/tribunal fix` for a patch' : '';
  return `Push a fix${mayFix}. ${dispute}`;
}
