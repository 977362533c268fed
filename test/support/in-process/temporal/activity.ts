import { activityScope } from './server.ts';

export { ApplicationFailure, CancelledFailure } from '@temporalio/common';

export const Context = { current: () => activityScope.getStore() };
