import { defaultPayloadConverter, type PayloadConverter } from '@temporalio/workflow';

/** With Temporal's own converter, one signal that is not JSON would fail every later task of its workflow. */
export const payloadConverter: PayloadConverter = {
  toPayload: (value) => defaultPayloadConverter.toPayload(value),
  fromPayload<Value>(payload: Parameters<PayloadConverter['fromPayload']>[0]): Value {
    try {
      return defaultPayloadConverter.fromPayload(payload);
    } catch {
      return 'unreadable' as Value;
    }
  },
};
