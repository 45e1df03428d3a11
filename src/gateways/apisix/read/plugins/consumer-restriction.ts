import { CONSUMER_RESTRICTION } from '../../resources/plugins/consumer-restriction';
import { jsonReply } from '../data-plane/replies';
import { variable } from '../data-plane/variables';
import { definePlugin } from './plugin';

export const consumerRestriction = definePlugin('authorization', CONSUMER_RESTRICTION, (config) => {
  const { type, whitelist, blacklist = [], allowed_by_methods: byMethods = [] } = config;
  const subject = variable(type);
  const allowed = whitelist && new Set<unknown>(whitelist);
  const barred = new Set<unknown>(blacklist);
  // A user's first entry counts.
  const methodsOf = new Map<unknown, readonly string[]>(
    byMethods.toReversed().map(({ user, methods = [] }) => [user, methods]),
  );
  const unidentified = jsonReply(401, {
    message: `The request is rejected, please check the ${type} for this request`,
  });
  const forbidden = jsonReply(config.rejected_code, { message: config.rejected_msg ?? `The ${type} is forbidden.` });

  const consumerNames = [
    ...(whitelist ?? []).map((name, index) => ({ name, path: ['whitelist', index] })),
    ...blacklist.map((name, index) => ({ name, path: ['blacklist', index] })),
    ...byMethods.flatMap(({ user }, index) => (user ? [{ name: user, path: ['allowed_by_methods', index] }] : [])),
  ];
  return {
    consumerNames: type === 'consumer_name' ? consumerNames : undefined,
    probes: () => (byMethods.length > 0 ? ['GET', 'POST', 'PUT', 'DELETE'].map((method) => ({ method })) : []),
    access(context) {
      const value = subject.read(context);
      if (value === undefined) return unidentified;
      const mayPass = allowed ? allowed.has(value) : (methodsOf.get(value)?.includes(context.request.method) ?? true);
      return mayPass && !barred.has(value) ? undefined : forbidden;
    },
  };
});
