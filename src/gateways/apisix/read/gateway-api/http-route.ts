import { Place } from '../../../../manifests/resource';
import { Attachment } from '../../../gateway-api/read/attached';
import { HttpMatch, HttpRoute, HttpRule, ValueMatch } from '../../../gateway-api/resources/http-route';
import { addRoute } from '../admission';
import { RouteConfig } from '../data-plane/config';
import { exactPath, PathMatch, patternPath, prefixPath } from '../paths';
import { withPolicies } from '../policies/route-policies';
import { Translation } from '../translation';
import { headerVariable } from '../v2/expressions';
import { RouteReading, ruleBackends } from './backends';
import { httpHosts, portConditions } from './listeners';
import { httpPriority } from './priority';
import { rulePlugins } from './rule-plugins';
import { reportIgnoredFields, reportSchemeTraps } from './traps';

const ANY_REQUEST: HttpMatch = { path: { type: 'PathPrefix', value: '/' } };
const ANCHORED = /^(\(\?\w+\))?(\^|\\A|\.\*)/;

/** Returns the routes whose priority a policy has replaced. */
export function translateHttpRoute(
  translation: Translation,
  route: HttpRoute,
  attachments: readonly Attachment[],
  reading: RouteReading,
): RouteConfig[] {
  const { rules } = route.body.spec;
  const hosts = httpHosts(route, attachments);
  const onPorts = portConditions(attachments, reading.settings);
  const policies = reading.routePolicies.ofRules(route, rules.map(({ name }) => name));

  return rules.flatMap((rule, ruleIndex) => {
    const place = route.at('spec', 'rules', ruleIndex);
    const service = serviceOf(translation, rule, reading, place);
    const routes = (rule.matches.length > 0 ? rule.matches : [ANY_REQUEST]).map((match, matchIndex) => {
      const { paths, vars } = pathOf(translation, match, place.at('matches', matchIndex, 'path'));
      const onQuery = valueConditions(match.queryParams, (name) => `arg_${name}`);
      return withPolicies({
        name: translation.generatedName(`${ruleIndex}-${matchIndex}`),
        serviceName: translation.generatedName(ruleIndex),
        place,
        hosts,
        paths,
        methods: match.method && [match.method],
        vars: [...vars, ...valueConditions(match.headers, headerVariable), ...onQuery, ...onPorts],
        priority: httpPriority(hosts, ruleIndex, match),
        ...service,
      }, policies[ruleIndex]);
    });
    for (const each of routes) {
      addRoute(translation, each);
      reportSchemeTraps(translation, rule, each, attachments);
    }
    return policies[ruleIndex].length > 0 ? routes : [];
  });
}

export function valueConditions(matches: readonly ValueMatch[] = [], variableOf: (name: string) => string) {
  return matches.map(({ type, name, value }) => [variableOf(name), type === 'Exact' ? '==' : '~~', value]);
}

function serviceOf(translation: Translation, rule: HttpRule, reading: RouteReading, place: Place) {
  const { filters, matches, backendRefs = [] } = rule;
  const { isBroken, ...resolved } = ruleBackends(translation, reading, backendRefs, place);
  const isBare = backendRefs.length === 0 && !filters?.some((filter) => filter.requestRedirect);
  if (isBare) translation.report('rule-without-backend', place, 'on APISIX no plugin answers in place of a backend');
  reportIgnoredFields(translation, rule, place);
  const prefixes = matches.filter(({ path }) => path.type === 'PathPrefix').map(({ path }) => path.value);
  return { ...resolved, ...rulePlugins(translation, { filters, prefixes, isBroken: isBroken || isBare }, place) };
}

function pathOf(translation: Translation, { path: { type, value } }: HttpMatch, place: Place): PathMatch {
  if (type === 'RegularExpression') {
    if (!ANCHORED.test(value)) translation.report('path-pattern-unanchored', place, `${value} does not start with ^`);
    return patternPath(value);
  }
  if (value.includes('*')) translation.report('star-in-standard-path', place, `${value} holds a *`);
  return type === 'Exact' ? exactPath(value) : prefixPath(translation, value, place);
}
