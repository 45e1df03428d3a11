import { Reply } from '../../../proxy/messages';

export function textReply(status: number, body: string, headers?: Reply['headers']): Reply {
  return { status, body, headers: { 'content-type': 'text/plain', ...headers } };
}

export function redirectTo(location: string, status: number): Reply {
  return { status, headers: { location } };
}
