import type { ReviewSummary } from '@tribunal/core';

/** Slack makes mentions and links only of what stands in angle brackets; compatible servers also of a bare @. */
const plain = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('@', '@\u200B')
    .replaceAll('](', '] (');

export function slackMessage({ id, project, subject, title, reason, deadline }: ReviewSummary, url: string | null) {
  const name = plain([project, subject, title].filter(Boolean).join(' · '));
  const where = url ? `<${url}|Open review ${id}>` : `tribunal show ${id}`;
  return {
    text: `An approver is needed: ${name}\n${plain(reason ?? '')} Decide by ${deadline}.\n${where}`,
    unfurl_links: false,
  };
}
