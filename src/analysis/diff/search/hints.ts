import type { SettingChange } from './settings';
import { both, unmatched } from '../sides';
import { namesCredential } from '../../../manifests/credential-names';

/** Words and numbers from settings that differ. They are guesses at header names, statuses and times worth trying. */
export interface Hints {
  readonly words: readonly string[];
  readonly numbers: readonly number[];
}

const MAX_HINTS = 24;
const MAX_VALUES_READ = 2000;

export function hintsOf(changes: readonly SettingChange[]): Hints {
  const tokens = both((side) => changes.flatMap(({ values }) => tokensIn(values[side])));
  const lone = unmatched(tokens, (token) => token);
  const all = [...new Set([...lone.before, ...lone.after, ...tokens.after])];
  const isNumber = (token: string) => /^\d{1,9}$/.test(token);
  const words = all.filter((token) => !isNumber(token)).flatMap(namesIn);
  return {
    words: [...new Set(words)].slice(0, MAX_HINTS),
    numbers: all.filter(isNumber).map(Number).slice(0, MAX_HINTS),
  };
}

/** A variable such as `http_x_user` or `request.header.x-user` hints at the name in it. */
function namesIn(token: string): string[] {
  const name = token.split('.').at(-1)!;
  const unprefixed = name.slice(name.indexOf('_') + 1);
  return [name, unprefixed, unprefixed.replaceAll('_', '-')].filter((each) => /^[a-z]/i.test(each));
}

function tokensIn(settings: unknown): string[] {
  const values = new Set([settings]);
  const tokens: string[] = [];
  for (const value of values) {
    if (typeof value === 'string' || typeof value === 'number')
      tokens.push(...(String(value).match(/[\w.-]+/g) ?? []).slice(0, 200));
    if (typeof value !== 'object' || value === null || values.size > MAX_VALUES_READ) continue;
    for (const [key, item] of value instanceof Map ? value : Object.entries(value)) {
      if (namesCredential(String(key))) continue;
      values.add(item);
      if (String(key).includes('-')) values.add(key);
    }
  }
  return tokens;
}
