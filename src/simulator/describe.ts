import { ClientRequest } from '../proxy/messages';
import { PathRule, Route } from '../proxy/route';
import { Mask } from './mask';

export function describePath({ kind, text, pattern, ignoreCase }: PathRule): string {
  const anyCase = ignoreCase ? ' (any case)' : '';
  if (pattern) return `regex ${pattern.source}`;
  if (kind === 'exact') return `exact ${text}${anyCase}`;
  if (kind === 'segments' || text === '' || text === '/') return `prefix ${text || '/'}${anyCase}`;
  return `starts with ${text}${anyCase}`;
}

/** `prefix /api if method is GET`. */
export function describeMatch({ path, conditions }: Route, mask: Mask): string {
  const demands = conditions.map(({ description }) => mask.condition(description)).join(' and ');
  return demands ? `${describePath(path)} if ${demands}` : describePath(path);
}

export function describeRoute(route: Route, mask: Mask): string {
  return `${route.host} ${describeMatch(route, mask)}`;
}

/** Each backend, with its share where there are several: `shop/web:80 90%`. */
export function describeBackends({ destinations: { options } }: Route): string[] {
  const total = options.reduce((sum, { weight }) => sum + weight, 0);
  return options.map(({ upstream, weight }) =>
    options.length === 1 ? upstream.name : `${upstream.name} ${Number(((100 * weight) / total).toFixed(2))}%`,
  );
}

/** `GET http://shop.example.com/ with x-canary: always`. */
export function describeRequest({ method = 'GET', url, headers = {}, clientIp }: ClientRequest, mask: Mask): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${mask.header(name, String(value))}`);
  const details = (lines.length > 0 ? ` with ${lines.join(', ')}` : '') + (clientIp ? ` from ${clientIp}` : '');
  return `${url.startsWith('http') ? `${method} ` : ''}${mask.text(url)}${details}`;
}

/** Text from manifests and responses must not move the cursor, turn the line round or start a line of its own. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code.padStart(4, '0')}` : `\\x${code.padStart(2, '0')}`;
  });
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => (line ? `  ${line}` : line));
}
