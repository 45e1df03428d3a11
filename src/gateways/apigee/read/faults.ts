import { Reply } from '../../../proxy/messages';

const JSON_CONTENT = { 'content-type': 'application/json' };

/** Apigee's answer when a policy fails. Only the code is stable; Google may change the text. */
export function fault(status: number, errorcode: string, faultstring: string): Reply {
  return { status, headers: JSON_CONTENT, body: JSON.stringify({ fault: { faultstring, detail: { errorcode } } }) };
}
