import { ATTACH_CONSUMER_LABEL } from '../../resources/plugins/attach-consumer-label';
import { definePlugin } from './plugin';

export const attachConsumerLabel = definePlugin('headers', ATTACH_CONSUMER_LABEL, ({ headers }) => {
  const labels = Object.entries(headers).map(([header, label]) => [header.toLowerCase(), label.slice(1)]);
  return {
    beforeProxy(context) {
      for (const [header, label] of labels) context.setHeader(header, context.consumer?.labels.get(label));
    },
  };
});
