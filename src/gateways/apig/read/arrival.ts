import { isIP } from 'node:net';
import { Exchange } from '../../../proxy/exchange';
import { Filter } from '../../../proxy/filter';
import { Reply } from '../../../proxy/messages';
import { decodeUnreserved, mergeSlashes, resolveDotSegments } from '../../../proxy/url';
import { itemsOf } from './annotations';
import { redirectTo } from './replies';
import { ApigSettings, EscapedSlashes } from './settings';

const ESCAPED_SLASH = /%2f|%5c/gi;
const BAD_REQUEST: Reply = { status: 400 };

/** Works out the client's address and normalises the path. Returns an answer if the path is not taken. */
export function normalise(exchange: Exchange, settings: ApigSettings): Reply | undefined {
  const { request } = exchange;
  if (settings.xffTrustedNum) {
    const address = itemsOf(request.headers.joined('x-forwarded-for')).at(-settings.xffTrustedNum);
    if (address && isIP(address)) exchange.clientIp = address;
  }

  let { path } = request;
  let action = EscapedSlashes.KEEP_UNCHANGED;
  if (path.includes('%')) {
    if (path.includes('%00')) return BAD_REQUEST;
    if (path.search(ESCAPED_SLASH) >= 0) action = settings.pathWithEscapedSlashes ?? action;
    if (action !== EscapedSlashes.KEEP_UNCHANGED) path = path.replace(ESCAPED_SLASH, decodeURIComponent);
    path = decodeUnreserved(path);
  }
  if (action === EscapedSlashes.REJECT_REQUEST) return BAD_REQUEST;

  if (path.includes('\\')) path = path.replaceAll('\\', '/');
  path = resolveDotSegments(path).path;
  request.path = exchange.routingPath = settings.enableSlashMerge ? mergeSlashes(path) : path;
  return action === EscapedSlashes.UNESCAPE_AND_REDIRECT ? redirectTo(request.target, 307) : undefined;
}

/** The headers that every backend gets. */
export function forwardingHeaders({ xffTrustedNum, enableGenerateRequestId = true }: ApigSettings): Filter {
  return {
    name: 'forwarding headers',
    role: 'built-in',
    forward({ request: { headers }, peerIp, url, runtime }) {
      const earlier = headers.joined('x-forwarded-for');
      headers.set('x-forwarded-for', earlier ? `${earlier},${peerIp}` : peerIp);
      if (!xffTrustedNum || !headers.has('x-forwarded-proto')) headers.set('x-forwarded-proto', url.scheme);
      if (enableGenerateRequestId && !headers.has('x-request-id')) headers.add('x-request-id', runtime.random.uuid());
    },
  };
}
