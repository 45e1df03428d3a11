import { protects } from '../../../manifests/annotation-names';
import { cookie, equals, header, queryParameter, TextTest, when } from '../../../proxy/conditions';
import { escapePattern } from '../../../proxy/pattern';
import { Condition } from '../../../proxy/route';
import { cookiesOf } from '../../../proxy/url';
import { AnnotationName, servedPercent } from '../resources/annotations';
import { Annotations } from './annotations';
import { Conditions, wholly } from './conditions';
import { Rule } from './rules';
import { wasApplied } from './instances';

/** What picks a canary: conditions, or else a weight. One Ingress uses only one of the two. */
export interface Selector {
  readonly header?: Condition;
  readonly query?: Condition;
  readonly weight?: number;
}

const ALWAYS = 'always';
/** The groups that a canary does not inherit from its base, or that decide which base it has. */
const OWN_GROUPS = ['canary', 'paths', 'headers', 'subsets', 'destination'];

export function selectorOf(annotations: Annotations): Selector {
  const outranks = (winner: string, ...losers: AnnotationName[]) => {
    for (const loser of losers.filter((name) => annotations.given(name))) {
      annotations.report(
        'apig-unused-setting',
        loser,
        `${loser} is not used beside ${winner}: give it an Ingress of its own`,
      );
    }
  };
  const headerName = annotations.text('canary-by-header');
  const queryName = annotations.text('canary-by-query');
  const cookieName = annotations.text('canary-by-cookie');

  if (headerName || queryName) {
    outranks(headerName ? 'canary-by-header' : 'canary-by-query', 'canary-by-cookie', 'canary-weight');
    return {
      header: headerName ? when(header(headerName), valueTest(annotations, 'header')) : undefined,
      query: queryName ? when(queryParameter(queryName), valueTest(annotations, 'query')) : undefined,
    };
  }
  if (annotations.isOn('canary-by-header-value') || annotations.isOn('canary-by-header-pattern')) return { weight: 0 };
  if (cookieName) {
    outranks('canary-by-cookie', 'canary-weight');
    return { header: anyCookie(cookieName, annotations.text('canary-by-cookie-value') ?? ALWAYS) };
  }
  if (annotations.given('canary-weight') === undefined) {
    annotations.report(
      'apig-unused-setting',
      'canary',
      'with no weight, header, query or cookie, the canary gets nothing',
    );
  }
  return { weight: Math.max(0, annotations.int('canary-weight')!) };
}

function valueTest(annotations: Annotations, part: 'header' | 'query'): TextTest {
  const [valueName, patternName] = [`canary-by-${part}-value`, `canary-by-${part}-pattern`] as const;
  const value = annotations.text(valueName);
  const pattern = annotations.text(patternName);
  if (value === undefined)
    return pattern === undefined ? equals(ALWAYS) : wholly(annotations, patternName, `.*${pattern}.*`);

  if (pattern !== undefined)
    annotations.report('apig-unused-setting', patternName, `${patternName} is outranked by ${valueName}`);
  if (part === 'query' || value === ALWAYS) return equals(value);
  if (escapePattern(value) !== value)
    annotations.report('apig-canary-value', valueName, `${valueName} has pattern characters`);
  const test = wholly(annotations, valueName, `${ALWAYS}|${value}`);
  return { ...test, samples: [value, ...test.samples] };
}

/** Unlike an application, the gateway looks past the first cookie of a name. */
function anyCookie(name: string, value: string): Condition {
  return {
    ...when(cookie(name), equals(value)),
    holds: ({ request }) =>
      cookiesOf(request.headers.joined('cookie', '; ')).some((pair) => pair[0] === name && pair[1] === value),
  };
}

/** The conditions of a conditional canary's route, whose header condition replaces all of its base's. */
export function canaryConditions(base: Conditions, { header, query }: Selector): Conditions {
  return {
    methods: base.methods,
    headers: header ? [header] : base.headers,
    query: query ? [...base.query, query] : base.query,
  };
}

/** The percentage that each weighted canary of one route gets. They are given oldest first. */
export function canaryPercents(canaries: readonly Rule[]): number[] {
  if (canaries.length === 0) return [];
  const weights = canaries.map(({ annotations }) => annotations.once(selectorOf).weight!);
  const total = Math.max(
    totalOf(canaries[0]),
    weights.reduce((sum, weight) => sum + weight, 0),
  );
  return weights.map((weight, index) => {
    const { annotations } = canaries[index];
    const percent = servedPercent(weight, total);
    const asked = (100 * weight) / totalOf(canaries[index]);
    if (Math.abs(asked - percent) >= 1 || (percent === 0 && weight > 0)) {
      annotations.report(
        'apig-canary-weight',
        'canary-weight',
        `a weight of ${weight} in ${total} is served as ${percent}%`,
      );
    }
    return percent;
  });
}

function totalOf({ annotations }: Rule): number {
  const total = annotations.int('canary-weight-total')!;
  return total > 0 ? total : 100;
}

/** Reports the policies that a canary states and that differ from its base's, which are the ones that apply. */
export function checkInheritance({ annotations }: Rule, base: Rule): void {
  const policies = annotations.select(({ scope, group }) => scope !== 'service' && !OWN_GROUPS.includes(group));
  for (const [name, value] of Object.entries(policies)) {
    const inherited = base.annotations.given(name);
    if (value === (inherited ?? false)) continue;
    const code = protects(name) ? 'apig-lost-protection' : 'apig-unused-setting';
    annotations.report(
      code,
      name,
      `${name} is ignored on a canary, which runs with the policies of ${base.place.object}`,
    );
  }
}

/** Reports conditional canaries, oldest first, between which only the order of applying them decides. */
export function checkOrder(canaries: readonly Rule[]): void {
  const subjectOf = ({ annotations }: Rule) =>
    ['header', 'query', 'cookie'].map((part) => annotations.given(`canary-by-${part}`)).join();
  const outcomeOf = ({ targets }: Rule) => targets.map(({ name, subset }) => `${name} ${subset}`).join();
  canaries.slice(1).forEach((canary, index) => {
    const previous = canaries[index];
    if (wasApplied(previous.annotations.ingress)) return;
    if (subjectOf(previous) === subjectOf(canary) || outcomeOf(previous) === outcomeOf(canary)) return;
    canary.annotations.report(
      'apig-canary-order',
      'canary',
      `a request can also meet the condition of ${previous.place.object}`,
    );
  });
}
