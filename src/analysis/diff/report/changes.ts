import { createHash } from 'node:crypto';
import { evidenceOf, showsAlone, stepsOf } from './evidence';
import { Redaction } from './redaction';
import { describeSetting, summaryOf } from './wording';
import { namesCredential } from '../../../manifests/credential-names';
import { compareText, entryOf } from '../../../proxy/collections';
import { describeRoute } from '../../../simulator/describe';
import { Change, ChangeKind, Difference } from '../change';
import type { SettingChange } from '../search/settings';
import { Both, SIDES } from '../sides';
import { rankOf, Sign } from '../signs/sign';
import { topicOf } from '../trials/differences';
import type { Side } from '../trials/target';

/** Whichever backend a request gains or loses, these tell the same story. */
const OF_ACCESS = [ChangeKind.PROTECTION_LOST, ChangeKind.NO_LONGER_SERVED, ChangeKind.NEWLY_SERVED];
const MAX_DEPTH = 16;

/** One change for each cause and effect, the most serious first. */
export function changesOf(sides: Both<Side>, signs: readonly Sign[]): Change[] {
  if (signs.length === 0) return [];
  const redaction = new Redaction(sides);
  const groups = grouped(withoutSideEffects(signs));
  for (const { comparison } of groups.flat()) if (comparison) redaction.learn(comparison);
  return groups
    .map((group) => changeOf(group, redaction))
    .sort((a, b) => rankOf(a.kind) - rankOf(b.kind) || compareText(a.summary, b.summary));
}

/** A route that comes or goes also changes what becomes of the requests around it. That is no news of its own. */
function withoutSideEffects(signs: readonly Sign[]): Sign[] {
  const isVague = ({ kind, comparison, settings }: Sign) =>
    kind === ChangeKind.UNKNOWN_EFFECT && comparison?.trial.draft && !settings?.length;
  const hostOf = ({ comparison, via }: Sign) => `${via?.after} ${comparison?.trial.draft?.host}`;
  const plain = signs.filter((sign) => !sign.isMinor);
  const hosts = new Set(plain.map(hostOf));
  const objects = new Set(plain.filter((sign) => !isVague(sign)).flatMap(objectsOf));
  return signs
    .filter((sign) => !sign.isMinor || !hosts.has(hostOf(sign)))
    .filter((sign) => !isVague(sign) || !objectsOf(sign).some((object) => objects.has(object)));
}

/** A sign joins an earlier one of the same kind and cause, unless it shows something that the earlier one does not. */
function grouped(signs: readonly Sign[]): Sign[][] {
  const byCause = new Map<string, Map<string | undefined, { topics: string[]; members: Sign[] }[]>>();
  const groups: Sign[][] = [];
  for (const sign of signs) {
    const topics = topicsOf(sign);
    const byTopic = entryOf(byCause, `${sign.kind} ${causeOf(sign)}`, () => new Map());
    const alike: { topics: string[]; members: Sign[] }[] = byTopic.get(topics[0]) ?? [];
    const earlier = alike.find((group) => topics.every((topic) => group.topics.includes(topic)));
    if (earlier) {
      earlier.members.push(sign);
      continue;
    }
    const group = { topics, members: [sign] };
    groups.push(group.members);
    for (const topic of topics) entryOf(byTopic, topic, () => []).push(group);
  }
  return groups;
}

/** The same edit of a setting is one cause, in however many objects it was made. */
function causeOf(sign: Sign): string {
  const parts = sign.settings?.length ? sign.settings.map(({ key }) => key) : objectsOf(sign);
  return `${sign.via?.after} ${sign.commonCause ?? [...new Set(parts)].sort()}`;
}

function objectsOf({ causes }: Sign): string[] {
  return causes.map(({ object }) => object);
}

function topicsOf({ kind, comparison, summary }: Sign): string[] {
  if (!comparison) return [summary!];
  if (!comparison.hasOtherAnswer) return comparison.differences.map(topicOf);
  const statuses = SIDES.map((side) => comparison.endings[side].status);
  return [OF_ACCESS.includes(kind) ? String(statuses) : topicOf(comparison.differences[0])];
}

function changeOf(group: readonly Sign[], redaction: Redaction): Change {
  // The best example is one that a reader can send as it stands.
  const example = group.find((sign) => showsAlone(sign) && !sign.comparison!.trial.draft?.credentialOf) ?? group[0];
  const { kind, comparison, via } = example;
  const differencesOf = (sign: Sign): Difference[] =>
    (sign.comparison?.differences ?? []).map((difference) => redaction.difference(difference));
  const routeOf = ({ route }: Sign) => route && describeRoute(route, redaction.mask);

  const differences = differencesOf(example);
  const settings = uniqueBy(
    group.flatMap((sign) => sign.settings ?? []),
    ({ key }) => key,
  );
  const causes = uniqueBy(
    group.flatMap((sign) => sign.causes),
    ({ object }) => object,
  );
  const effects = group.map((sign) => JSON.stringify([routeOf(sign), differencesOf(sign), plainData(sign.data)]));
  return {
    id: digest([kind, distinct(effects).sort(), distinct(settings.map(contentOf)).sort()]),
    kind,
    summary: comparison
      ? summaryOf(stepsOf(comparison.trial, via, redaction), comparison.trial, differences)
      : redaction.mask.text(example.summary!),
    differences,
    settings: distinct(settings.map((setting) => redaction.mask.text(describeSetting(setting)))),
    causes: causes.map((cause) => cause.describe()),
    routes: distinct(group.map(routeOf)),
    ...evidenceOf(example, redaction),
  };
}

function distinct(texts: readonly (string | undefined)[]): string[] {
  return [...new Set(texts.flatMap((text) => text ?? []))];
}

function uniqueBy<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** A digest would let one guess at a credential, so of a check for credentials only the fields' names count. */
function contentOf(setting: SettingChange): string {
  const holdsCredentials = SIDES.some((side) => setting.filters?.[side]?.role === 'authentication');
  return holdsCredentials ? describeSetting(setting) : JSON.stringify(plainData(setting.values));
}

/** As JSON can hold it, in a fixed order, and without the fields that are named as credentials are. */
function plainData(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return typeof value === 'bigint' ? String(value) : value;
  if (depth > MAX_DEPTH) return undefined;
  if (Array.isArray(value) || value instanceof Set) return [...value].map((item) => plainData(item, depth + 1));
  const entries: [unknown, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
  return entries
    .filter(([key]) => !namesCredential(String(key)))
    .map(([key, item]) => [String(key), plainData(item, depth + 1)] as const)
    .sort(([a], [b]) => compareText(a, b));
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}
