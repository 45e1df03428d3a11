import { createHash } from 'node:crypto';
import type { Infer } from '../../../../manifests/schema';
import { isRecord } from '../../../../manifests/validate';
import type { Doubts } from '../../../../proxy/deadline';
import { isBase64 } from '../../resources/plugins/common';
import { CSRF } from '../../resources/plugins/csrf';
import type { RequestContext } from '../data-plane/context';
import { decodeJson } from '../data-plane/json';
import { toText } from '../data-plane/lua';
import { jsonReply } from '../data-plane/replies';
import { variable } from '../data-plane/variables';
import { definePlugin } from './plugin';

type Config = Infer<typeof CSRF>;

const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS'];
const LAST_COOKIE_YEAR_WITH_TWO_DIGITS = 2037;

function signOf(random: unknown, issuedAt: unknown, { key }: Config, doubts: Doubts): string {
  const [expires, salt] = [issuedAt, random].map((value) => toText(value as string, doubts));
  return createHash('sha256').update(`{expires:${expires},random:${salt},key:${key}}`).digest('hex');
}

function isValid(token: string, config: Config, { nowSeconds, exchange }: RequestContext): boolean {
  const fields = isBase64(token) ? decodeJson(Buffer.from(token, 'base64').toString()).value : undefined;
  if (!isRecord(fields) || fields.random == null || fields.expires == null) return false;
  const isExpired = config.expires > 0 && nowSeconds - Number(fields.expires) > config.expires;
  return !isExpired && fields.sign === signOf(fields.random, fields.expires, config, exchange);
}

/** As NGINX writes it: `Tue, 01-Jan-30 00:00:00 GMT`. */
function cookieTime(seconds: number): string {
  const [weekday, day, month, year = '', time] = new Date(seconds * 1000).toUTCString().split(' ');
  const shownYear = Number(year) > LAST_COOKIE_YEAR_WITH_TWO_DIGITS ? year : year.slice(2);
  return `${weekday} ${day}-${month}-${shownYear} ${time} GMT`;
}

export const csrf = definePlugin('validation', CSRF, (config) => {
  const { name } = config;
  const inCookie = variable(`cookie_${name}`);

  const faultOf = (context: RequestContext) => {
    const token = context.header(name.toLowerCase());
    if (!token) return 'no csrf token in headers';
    const echoed = inCookie.read(context);
    if (echoed === undefined) return 'no csrf cookie';
    if (echoed !== token) return 'csrf token mismatch';
    return isValid(token, config, context) ? undefined : 'Failed to verify the csrf token signature';
  };
  return {
    probes: () => [{ method: 'POST' }],
    access(context) {
      const fault = SAFE_METHODS.includes(context.request.method) ? undefined : faultOf(context);
      return fault ? jsonReply(401, { error_msg: fault }) : undefined;
    },
    headerFilter(context) {
      const { exchange, nowSeconds } = context;
      const random = Number(exchange.runtime.random.fraction().toPrecision(14));
      const fields = { random, expires: nowSeconds, sign: signOf(random, nowSeconds, config, exchange) };
      const token = Buffer.from(JSON.stringify(fields)).toString('base64');
      const expires = cookieTime(nowSeconds + config.expires);
      context.addResponseHeader('set-cookie', `${name}=${token};path=/;SameSite=Lax;Expires=${expires}`);
    },
  };
});
