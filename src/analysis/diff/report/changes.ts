import { createHash } from 'node:crypto';
import { Change, ChangeKind, Difference, Replay } from '../change';
import type { Search } from '../compare';
import type { Comparison } from '../trials/comparer';
import { isLeftToChance } from '../search/experiments';
import { topicOf } from '../search/explorer';
import { ASPECT } from '../trials/facts';
import { Redaction } from './redaction';
import type { SettingChange } from '../search/settings';
import { both } from '../sides';
import { rankOf, Sign } from '../signs/sign';
import { describeSetting, summaryOf } from './wording';
import { namesCredential } from '../../../manifests/credential-names';
import { compareText, entryOf } from '../../../proxy/collections';
import { describeRoute } from '../../../simulator/describe';

/** These come from the model, and no observation holds them. */
const UNOBSERVED: readonly string[] = [ASPECT.limit, ASPECT.pods];

/** One change for each cause and effect, the most serious first. */
export function changesOf({ sides, signs }: Search): Change[] {
  if (signs.length === 0) return [];
  const redaction = new Redaction(sides);
  const groups = grouped(withoutSideEffects(signs));
  for (const { comparison } of groups.flat()) if (comparison) redaction.learn(comparison);
  return groups
    .map((group) => changeOf(group, redaction))
    .sort((a, b) => rankOf(a.kind) - rankOf(b.kind) || compareText(a.summary, b.summary));
}

/** The same edit of a setting is one cause, in however many objects it was made. */
function causeOf({ causes, settings = [], via }: Sign): string {
  const parts = settings.length > 0 ? settings.map(({ key }) => key) : causes.map(({ object }) => object);
  return `${via} ${[...new Set(parts)].sort()}`;
}

/** A route that comes or goes also changes which odd requests cannot be simulated. That is no news of its own. */
function withoutSideEffects(signs: readonly Sign[]): Sign[] {
  const isVague = ({ kind, comparison, settings }: Sign) =>
    kind === ChangeKind.UNKNOWN_EFFECT && comparison && !settings?.length;
  const told = new Set(
    signs.filter((sign) => !isVague(sign)).flatMap(({ causes }) => causes.map(({ object }) => object)),
  );
  return signs.filter((sign) => !isVague(sign) || !sign.causes.some(({ object }) => told.has(object)));
}

/** A sign joins an earlier one of the same kind and cause, unless it shows something that the earlier one does not. */
function grouped(signs: readonly Sign[]): Sign[][] {
  const byCause = new Map<string, Sign[][]>();
  const topicsOf = ({ comparison, summary }: Sign) => {
    const topics = comparison?.differences.map(topicOf) ?? [summary];
    return comparison?.differences[0].aspect === ASPECT.answer ? topics.slice(0, 1) : topics;
  };
  for (const sign of signs) {
    const groups = entryOf(byCause, `${sign.kind} ${causeOf(sign)}`, () => []);
    const topics = topicsOf(sign);
    const group = groups.find(([first]) => topics.every((topic) => topicsOf(first).includes(topic)));
    if (group) group.push(sign);
    else groups.push([sign]);
  }
  return [...byCause.values()].flat();
}

function changeOf(group: readonly Sign[], redaction: Redaction): Change {
  // The best example is one that a reader can send as it stands.
  const isPlain = ({ comparison }: Sign) =>
    comparison && showsAlone(comparison) && !comparison.trial.draft?.credentialOf;
  const example = group.find(isPlain) ?? group[0];
  const { kind, comparison, via } = example;
  const differencesOf = (sign: Sign): Difference[] =>
    (sign.comparison?.differences ?? sign.differences ?? []).map((difference) => redaction.difference(difference));
  const routeOf = ({ route }: Sign) => route && describeRoute(route, redaction.mask);
  const distinct = (texts: readonly (string | undefined)[]) => [...new Set(texts.flatMap((text) => text ?? []))];

  const differences = differencesOf(example);
  const settings = new Map(group.flatMap((sign) => sign.settings ?? []).map((setting) => [setting.key, setting]));
  const steps = comparison && stepsOf(comparison, redaction, via);
  return {
    id: digest([
      kind,
      distinct(group.map((sign) => JSON.stringify([routeOf(sign), differencesOf(sign), plainData(sign.data)]))).sort(),
      distinct([...settings.values()].map(({ values }: SettingChange) => JSON.stringify(plainData(values)))).sort(),
    ]),
    kind,
    summary: steps ? summaryOf(steps, comparison.trial, differences) : example.summary!,
    differences,
    settings: distinct([...settings.values()].map((setting) => redaction.mask.text(describeSetting(setting)))),
    causes: distinct(
      [...new Map(group.flatMap(({ causes }) => causes).map((cause) => [cause.object, cause])).values()].map((cause) =>
        cause.describe(),
      ),
    ),
    routes: distinct(group.map(routeOf)),
    ...evidenceOf(example, redaction),
  };
}

function evidenceOf({ comparison, demonstrate, via }: Sign, redaction: Redaction): Partial<Change> {
  const observed = ({ trial, targets }: Comparison) =>
    both((side) => redaction.observation(targets[side].run(trial).at(-1)!));
  if (comparison && showsAlone(comparison)) {
    return { request: stepsOf(comparison, redaction, via)[0].request, ...observed(comparison) };
  }
  if (comparison?.trial.draft?.isTrusted) return {};
  const shown = comparison && isObservable(comparison) ? comparison : demonstrate?.();
  if (!shown) return {};
  redaction.learn(shown);
  const backends = shown.trial.backends as Replay['backends'];
  return { replay: { ...(backends && { backends }), steps: stepsOf(shown, redaction, via), ...observed(shown) } };
}

/** Whether a replay of the trial is sure to differ. */
function isObservable(comparison: Comparison): boolean {
  const isSeen = ({ aspect, before, after, isCertain }: Comparison['differences'][number]) =>
    before !== after && !UNOBSERVED.includes(aspect) && (isCertain || !isLeftToChance(comparison));
  const isSpread = comparison.trial.backends !== undefined && comparison.differences[0].aspect === ASPECT.pods;
  const [{ aspect, before = '', after = '' }] = comparison.differences;
  // The nodes of one pool are picked by its balancer.
  const isAmongNodes = aspect === ASPECT.answer && / at [\d.]+%/.test(before + after);
  return isSpread || (!isAmongNodes && comparison.differences.some(isSeen));
}

function showsAlone(comparison: Comparison): boolean {
  const { steps, backends, draft } = comparison.trial;
  const isSingle = steps.length === 1 && steps[0].repeat === undefined;
  return isSingle && !backends && !draft?.isTrusted && isObservable(comparison);
}

function stepsOf({ trial }: Comparison, redaction: Redaction, via: string | undefined): Replay['steps'] {
  return trial.steps.map(({ request, ...step }) =>
    request ? { request: redaction.request(request, via), ...step } : step,
  );
}

/** Settings as JSON can hold them, in a fixed order, and without credentials, which a digest would let one guess at. */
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

const MAX_DEPTH = 16;

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}
