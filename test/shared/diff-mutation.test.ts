import * as fs from 'node:fs';
import * as path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { globSync } from 'tinyglobby';
import { describe, expect, it } from 'vitest';
import { compare } from '../../src/analysis/diff/compare';
import { loadObjects } from '../../src/manifests/files/load';
import { InputError } from '../../src/proxy/input-error';
import { Random } from '../../src/proxy/random';
import { readScenario } from '../../src/simulator/scenario-file';
import { Session } from '../../src/simulator/session';
import { ROOT } from '../support/paths';
import { mutantsOf, shuffled } from './mutants';

const CASES = path.join(ROOT, '..', 'shared', 'conformance', 'cases');
const { CASE_GLOB = '**/*.json', MUTATION_SEED = '1', MUTANTS_PER_CASE = '4', MUTATION_LOG } = process.env;
const MOST_TRIED_PER_CASE = 6 * Number(MUTANTS_PER_CASE);

const cases = globSync(CASE_GLOB, { cwd: CASES })
  .sort()
  .map((name) => {
    const { documents, world, steps } = readScenario(path.join(CASES, name));
    return { name, manifests: documents.map(({ content }) => content as any), world, steps };
  });

const documentsOf = (manifests: any[]) => loadObjects(manifests).allDocuments();

/** With `probeAllUpTo: 0`, as in a large configuration, only routes whose models differ are probed. */
function diff(before: any[], after: any[], world: any, probeAllUpTo?: number) {
  const inputs = { before: { documents: documentsOf(before), world }, after: { documents: documentsOf(after), world } };
  return compare(inputs, { probeAllUpTo });
}

/** What each request of a scenario gets. Undefined where no gateway is left to send it to. */
function observe(manifests: any[], world: any, steps: readonly any[]) {
  try {
    const session = new Session(documentsOf(manifests), world);
    return steps.flatMap(({ request, repeat = 1, advanceMs = 0, ...spacing }) => {
      session.advance(advanceMs);
      return request ? session.sendMany(request, Math.min(repeat, 20_000), spacing).results : [];
    });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The reasons in `notModelled` name objects, which is no outcome. */
const outcomesOf = (results?: any[]) =>
  results?.map((result) => ({ ...result, notModelled: result.notModelled.length > 0 }));
const shortened = (steps: readonly any[]) =>
  steps.map((step) => ({ ...step, repeat: Math.min(step.repeat ?? 1, 200) }));

/** Equal, but for what the report hides. */
function agrees(reported: any, observed: any): boolean {
  if (typeof reported === 'string') return reported === observed || reported.includes('***');
  if (typeof reported !== 'object' || !reported || !observed) return reported === observed;
  return [...Object.keys(reported), ...Object.keys(observed)].every((key) => agrees(reported[key], observed[key]));
}

/** Runs what a change reports as a scenario on both sides. Undefined if that takes a credential, which it hides. */
function replays(change: any, sides: any[][], world: any): boolean | undefined {
  const replay = change.replay ?? { ...change, steps: [{ request: change.request }] };
  const { steps, newVia, before, after, backends = {} } = replay;
  if (/credential of |\*\*\*/.test(JSON.stringify(steps))) return undefined;
  const laid = Object.entries<object>(backends).map(([name, state]) => [name, { ...world.backends?.[name], ...state }]);
  const laidWorld = { ...world, backends: { ...world.backends, ...Object.fromEntries(laid) } };
  const renamed = (step: any) =>
    step.request && newVia ? { ...step, request: { ...step.request, via: newVia } } : step;
  const [old, now] = [observe(sides[0], laidWorld, steps), observe(sides[1], laidWorld, steps.map(renamed))];
  return agrees(before, old?.at(-1)) && agrees(after, now?.at(-1)) && !isDeepStrictEqual(old, now);
}

/** The long values of a case's Secrets, apps and consumers. A short one may well be part of some name. */
function credentialsIn(manifests: any[], { secrets = {}, apps = [] }: any): string[] {
  const ofSecrets = manifests
    .filter(({ kind }) => kind === 'Secret')
    .flatMap(({ data: { host: _notSecret, ...data } = {} as any, stringData = {} }) => [
      ...Object.values<string>(data).map(atob),
      ...Object.values(stringData),
    ]);
  const consumers = JSON.stringify(manifests.filter(({ kind }) => kind.endsWith('Consumer')));
  const inline = [...consumers.matchAll(/"(?:key|password|secret|secret_key)":"([^"]+)"/g)].map(([, value]) => value);
  const standIns = Object.values<object>(secrets).flatMap(Object.values);
  return [...ofSecrets, ...inline, ...standIns, ...apps.map(({ key }: any) => key)].filter(({ length }) => length >= 8);
}

describe('diff, over the conformance cases', () => {
  it("finds a change wherever a case's own requests see one, without being given them", () => {
    const tally = {
      mutants: 0,
      byRequest: 0,
      byReplay: 0,
      byWeightOrLimit: 0,
      byLostGateway: 0,
      asSetting: 0,
      replayed: 0,
      hidden: 0,
    };
    const missed: string[] = [];
    const unfaithful: string[] = [];
    const leaks: string[] = [];
    const log: string[] = [];
    const random = new Random(Number(MUTATION_SEED));

    for (const { name, manifests, world, steps } of cases) {
      const own = shortened(steps);
      const original = outcomesOf(observe(manifests, world, own));
      if (!original) continue;
      let wanted = Number(MUTANTS_PER_CASE);
      for (const make of mutantsOf(manifests, random).slice(0, MOST_TRIED_PER_CASE)) {
        const mutant = make();
        if (isDeepStrictEqual(original, outcomesOf(observe(mutant.manifests, world, own)))) continue;
        const { changes, notes } = diff(manifests, mutant.manifests, world, 0);
        const title = `${name}: ${mutant.description}`;
        tally.mutants++;
        if (changes.length === 0) missed.push(title);
        else if (changes.some(({ request }) => request)) tally.byRequest++;
        else if (changes.some(({ replay }) => replay)) tally.byReplay++;
        else if (changes.some(({ differences }) => differences.length > 0)) tally.byWeightOrLimit++;
        else if (changes.some(({ summary }) => summary.startsWith('gateway '))) tally.byLostGateway++;
        else log.push(`setting ${++tally.asSetting} ${title}: ${changes[0].summary}`);

        const printed = JSON.stringify([changes, notes]);
        if (credentialsIn(manifests, world).some((value) => printed.includes(value))) leaks.push(title);

        const assumesServices = notes.some((note) => note.includes('every Service is taken to exist'));
        const stated = assumesServices ? { ...world, external: [...(world.external ?? []), 'Service/*'] } : world;
        for (const change of changes.filter(({ request, replay }) => request ?? replay)) {
          const verdict = replays(change, [manifests, mutant.manifests], stated);
          tally[verdict === undefined ? 'hidden' : 'replayed']++;
          if (verdict === false) unfaithful.push(`${title}: ${change.summary}`);
        }
        if (--wanted === 0) break;
      }
    }

    console.log({ ...tally, missed: missed.length });
    const lines = [
      ...missed.map((each) => `missed ${each}`),
      ...unfaithful.map((each) => `unfaithful ${each}`),
      ...log,
    ];
    if (MUTATION_LOG) fs.writeFileSync(MUTATION_LOG, `${lines.join('\n')}\n`);
    expect(unfaithful).toEqual([]);
    expect(leaks).toEqual([]);
    expect(missed.length / tally.mutants, missed.join('\n')).toBeLessThanOrEqual(0.01);
    expect(tally.mutants).toBeGreaterThanOrEqual(2000);
  }, 900_000);

  const ROUTE_KINDS =
    /^(Ingress|ApisixRoute|ApisixTls|ApisixGlobalRule|APIOperationSet|ApigeeGatewayPolicy|[A-Z]+Route)$/;

  const disguises: Record<string, (manifests: any[], random: Random) => any[]> = {
    'objects are shuffled': shuffled,
    'keys are shuffled': function keys(value: any, random): any {
      if (Array.isArray(value)) return value.map((item) => keys(item, random));
      if (typeof value !== 'object' || value === null) return value;
      return Object.fromEntries(
        shuffled(Object.entries(value), random).map(([key, item]) => [key, keys(item, random)]),
      );
    },
    // The common prefix keeps the order of names, which breaks ties.
    'routes are renamed': (manifests) =>
      manifests.map((object) =>
        ROUTE_KINDS.test(object.kind)
          ? { ...object, metadata: { ...object.metadata, name: `new-${object.metadata.name}` } }
          : object,
      ),
  };

  it.each(Object.entries(disguises))(
    'finds no change when %s',
    (_, disguise) => {
      const random = new Random(Number(MUTATION_SEED));
      let compared = 0;
      const falseChanges = cases.flatMap(({ name, manifests, world, steps }) => {
        const disguised = disguise(manifests, random);
        // A case may be about a route's name, or about which of two namesakes comes last.
        const [old, now] = [manifests, disguised].map((each) => outcomesOf(observe(each, world, shortened(steps))));
        if (!old || !isDeepStrictEqual(old, now)) return [];
        compared++;
        return diff(manifests, disguised, world).changes.map(({ summary }) => `${name}: ${summary}`);
      });
      expect(falseChanges).toEqual([]);
      expect(compared).toBeGreaterThan(0.95 * cases.length);
    },
    900_000,
  );
});
