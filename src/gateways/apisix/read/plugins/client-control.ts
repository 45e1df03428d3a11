import { CLIENT_CONTROL } from '../../resources/plugins/client-control';
import { toNumber } from '../data-plane/lua';
import { bare } from '../data-plane/replies';
import { definePlugin } from './plugin';

const TOO_LARGE = bare(413);

export const clientControl = definePlugin('validation', CLIENT_CONTROL, ({ max_body_size: limit }) => ({
  probes: () =>
    limit ? [limit, limit + 1].map((size) => ({ method: 'POST', headers: { 'content-length': String(size) } })) : [],
  rewrite(context) {
    const size = toNumber(context.header('content-length')) ?? context.bodySize;
    return limit && size > limit ? TOO_LARGE : undefined;
  },
}));
