import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { globSync } from 'tinyglobby';
import { page, table } from './markdown';
import UPSTREAM_CASES from './upstream-cases.json';

const SCENARIOS = 'test/scenarios';

/** Each `source.basis`, the strongest first, with its name on the page. */
const BASES = {
  recorded: 'recorded',
  'upstream-test': 'upstream test',
  'source-read': 'source',
  docs: 'documentation',
};
type Basis = keyof typeof BASES;

interface Gateway {
  readonly title: string;
  readonly caveat: string;
  /** What each kind of evidence was taken from, with its version. */
  readonly origins: Partial<Record<Basis, string>>;
}

/** By their folders of scenarios. */
const GATEWAYS: Record<string, Gateway> = {
  apisix: {
    title: 'Apache APISIX',
    caveat:
      'APISIX itself was run. **Its ingress controller was not:** for the recordings, APISIX was configured as the ' +
      "controller's source says that it would be.",
    origins: {
      recorded: 'APISIX 3.18.0, with default settings',
      'upstream-test': 'the end-to-end tests of APISIX Ingress Controller 2.2.0',
      'source-read': 'APISIX 3.18.0 and APISIX Ingress Controller 2.2.0',
    },
  },
  apig: {
    title: 'Alibaba APIG',
    caveat:
      "**APIG was never run.** It is a closed, managed build of Higress. Alibaba's documentation decides whether a " +
      "feature exists, and Higress's source how it behaves; APIG may differ from both.",
    origins: {
      'upstream-test': "Higress's end-to-end tests, and Kubernetes' Ingress conformance suite",
      'source-read':
        'Higress as of April 2026 (after 2.2.1), with its forks of Istio 1.19 and Envoy 1.27, which are older than ' +
        'those that it now builds on; Higress 1.4.2 and its first release for features that it has dropped since',
      docs: "Alibaba's pages on APIG Ingress and ApigConfig, which have no version",
    },
  },
  apigee: {
    title: 'Google Apigee',
    caveat:
      "**Apigee was never run,** nor was GKE's load balancer. The operator's source and CRDs are not public, so even " +
      "some fields' spellings are inferred; `check` reports those.",
    origins: { docs: "Google's pages and samples for Apigee Operator for Kubernetes 1.1, Apigee and GKE Gateway" },
  },
  'gateway-api': {
    title: 'Gateway API',
    caveat: "This is the standard alone, with no vendor's behaviour, so there is no gateway to run.",
    origins: { 'upstream-test': 'the conformance suite of Gateway API 1.6.1', docs: 'the specification, 1.6.1' },
  },
};

const INTRODUCTION = `# Fidelity

<!-- Generated from the scenarios by \`npx projen pages\`. -->

How far to trust the simulator, feature by feature. **APIG and Apigee were never run, and neither was APISIX's ingress
controller.** Only APISIX's own answers were recorded. Try what matters on a real gateway once, and keep the scenario.

| evidence | the expected answer comes from | it can be wrong if |
| --- | --- | --- |
| recorded | a running gateway | the gateway is configured otherwise than in the recording |
| upstream test | the gateway's or the standard's own test suite | its conversion changed its meaning |
| source | a model's reading of the source: model-labelled | the source was misread, or the product departs from it |
| documentation | a model's reading of the vendor's pages: model-labelled | the pages are wrong, or were misread |

Each number below counts cases that the simulator passes. It was developed against these cases, so they show what is
covered; they are no estimate of its accuracy on others. What it [does not model](limits.md) fails a test.

A feature links to its scenarios, and the \`source\` of each says what it rests on. Upstream tests are other people's
work and are not in this repository: \`npm run test:shared\` runs them where they lie, and keeps their counts current.`;

/** The number of cases of each feature on each basis. */
type Tally = Map<string, Partial<Record<Basis, number>>>;

export function fidelityPage(): string {
  const sections = Object.entries(GATEWAYS).flatMap(([folder, gateway]) => sectionOf(folder, gateway));
  return page([INTRODUCTION, ...sections]);
}

function sectionOf(folder: string, { title, caveat, origins }: Gateway): string[] {
  const bases = Object.keys(origins) as Basis[];
  const scenarios = scenariosOf(folder, bases);
  const upstream = (UPSTREAM_CASES as Record<string, Record<string, number>>)[folder] ?? {};
  const features = [...new Set([...scenarios.keys(), ...Object.keys(upstream)])].sort();
  const count = (feature: string, basis: Basis) =>
    (basis === 'upstream-test' ? upstream[feature] : scenarios.get(feature)?.[basis]) ?? 0;
  const total = (basis: Basis) => features.reduce((sum, feature) => sum + count(feature, basis), 0);
  const rows = features.map((feature) => [
    scenarios.has(feature) ? `[${feature}](../${SCENARIOS}/${folder}/${feature})` : feature,
    ...bases.map((basis) => String(count(feature, basis) || '')),
  ]);
  const evidence = bases.map((basis) => [BASES[basis], String(total(basis)), origins[basis]!]);
  return [
    `## ${title}`,
    caveat,
    table(['evidence', 'cases', 'taken from'], evidence),
    table(['feature', ...bases.map((basis) => BASES[basis])], rows),
  ];
}

function scenariosOf(folder: string, bases: readonly Basis[]): Tally {
  const cwd = `${SCENARIOS}/${folder}`;
  const allowed = bases.filter((basis) => basis !== 'upstream-test');
  const tally: Tally = new Map();
  for (const file of globSync('*/**/*.yaml', { cwd, ignore: ['**/_*', '**/_*/**'] })) {
    const { source } = load(readFileSync(`${cwd}/${file}`, 'utf8')) as { source?: { basis?: string } };
    const basis = allowed.find((one) => one === source?.basis);
    if (!basis) throw new Error(`${cwd}/${file}: source.basis must be one of ${allowed.join(', ')}.`);
    const [feature] = file.split('/');
    const counts = tally.get(feature);
    tally.set(feature, { ...counts, [basis]: (counts?.[basis] ?? 0) + 1 });
  }
  return tally;
}
