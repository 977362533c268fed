export { isSummary, planInline, refusalSummary, reviewSummary } from './comments.ts';
export { connect } from './connect.ts';
export type { Forge, PullRequest } from './forge.ts';
export { ForgeError } from './http.ts';
export { placeIn } from './placement.ts';
export { nextStatus, type Situation, statusName, type TurnedAway } from './statuses.ts';
export { type Notice, readWebhook } from './webhooks.ts';
