import { Place } from '../../../manifests/resource';
import { equals, header, matches, queryParameter, Subject, TextTest } from '../../../proxy/conditions';
import type { Exchange } from '../../../proxy/exchange';
import { Pattern } from '../../../proxy/pattern';
import { compileRe2, compileWholeRe2 } from '../../../proxy/re2';
import { Condition } from '../../../proxy/route';
import { decodedParameters, rawParameters } from '../../../proxy/url';
import { ValueMatch } from '../resources/http-route';
import { Reading } from './reading';

/** A pattern that must match the whole text. Undefined, and reported, if RE2 refuses it. */
export function wholePattern(reading: Reading, place: Place, source: string): Pattern | undefined {
  const pattern = compileWholeRe2(source);
  if (!pattern) reading.report('match-pattern-invalid', place, `${JSON.stringify(source)} is not valid in RE2`);
  return pattern;
}

/** A request that gets as far as this condition is not modelled. */
export function unknownCondition(place: Place, why: string): Condition {
  return {
    description: `not modelled: ${why}`,
    probes: () => [],
    holds(exchange) {
      exchange.cannotModel(`${why} (${place.object})`);
      return true;
    },
  };
}

export function headerConditions(reading: Reading, place: Place, given: readonly ValueMatch[] = []): Condition[] {
  // Of names that differ only in case, the first counts.
  const firsts = given.filter((a) => a === given.find((b) => a.name.toLowerCase() === b.name.toLowerCase()));
  return firsts.map((match) => {
    const name = match.name.toLowerCase();
    return valueCondition(reading, place, match, header(name), ({ request }) => {
      const values = request.headers.all(name);
      return values.length > 1 ? [...values, values.join(',')] : values;
    });
  });
}

export function queryConditions(reading: Reading, place: Place, given: readonly ValueMatch[] = []): Condition[] {
  return given.map((match) =>
    valueCondition(reading, place, match, queryParameter(match.name), ({ request: { query = '' } }) => {
      const pairs = /[%+]/.test(query) ? [...rawParameters(query), ...decodedParameters(query)] : rawParameters(query);
      return pairs.filter(([name]) => name === match.name).map(([, value = '']) => value);
    }),
  );
}

/**
 * Gateways read a repeated or an escaped value in different ways, and differ on whether a pattern must match all of
 * it. `readings` gives each text that one of them might see, and the outcome is modelled where they all agree.
 */
function valueCondition(
  reading: Reading,
  place: Place,
  match: ValueMatch,
  subject: Subject,
  readings: (exchange: Exchange) => readonly string[],
): Condition {
  const tests = testsOf(reading, place, match);
  if (!tests) return unknownCondition(place, reading.doubt(place, `the pattern for ${subject.description}`));
  const [test] = tests;
  return {
    description: `${subject.description} ${test.description}`,
    probes: () => test.samples.map(subject.probe),
    holds(exchange) {
      const values = readings(exchange);
      const holds = values.length > 0 && test.holds(values[0]);
      if (values.some((value) => tests.some((each) => each.holds(value) !== holds))) {
        exchange.cannotModel(`gateways differ on whether this ${subject.description} ${test.description}`);
      }
      return holds;
    },
  };
}

function testsOf(reading: Reading, place: Place, { type, value }: ValueMatch): TextTest[] | undefined {
  if (type === 'Exact') return [equals(value)];
  const whole = wholePattern(reading, place, value);
  if (!whole) return undefined;
  return reading.dialect.anchorsPatterns ? [matches(whole)] : [matches(whole), matches(compileRe2(value)!)];
}
