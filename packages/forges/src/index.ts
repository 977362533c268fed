export { adapterFor } from './adapters.ts';
export { isSummary, planInline, refusalSummary, reviewSummary } from './comments.ts';
export { connect } from './connect.ts';
export type { WebhookEvent } from './delivery.ts';
export type { Forge, PullRequest } from './forge.ts';
export { ForgeError } from './http.ts';
export { placeIn } from './placement.ts';
export { nextStatus, type PullRequestResult, type SubmitFailure } from './statuses.ts';
export { readWebhook } from './webhooks.ts';
