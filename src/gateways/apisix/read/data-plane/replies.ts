import { REFUSED, Reply } from '../../../../proxy/messages';

export const SERVER = 'APISIX/3.18.0';

const HTML = { 'content-type': 'text/html' };
const CLOSE_WITHOUT_ANSWER = 444;

/** A status alone. From 300 up NGINX adds a page, for which this one stands in. */
export function bare(status: number): Reply {
  if (status === CLOSE_WITHOUT_ANSWER) return REFUSED;
  return status < 300 ? { status } : { status, headers: HTML, body: `<html><title>${status}</title></html>\n` };
}

export function jsonReply(status: number, content: object): Reply {
  return { status, body: `${JSON.stringify(content)}\n` };
}

/** How the limits and uri-blocker refuse. */
export function refusalOf(config: { readonly rejected_code: number; readonly rejected_msg?: string }): Reply {
  const { rejected_code: status, rejected_msg: message } = config;
  return message === undefined ? bare(status) : jsonReply(status, { error_msg: message });
}
