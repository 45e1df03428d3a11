import { Place, Resource } from '../../../../manifests/resource';
import { Infer } from '../../../../manifests/schema';
import { didYouMean } from '../../../../manifests/spelling';
import { isAddressOrRange } from '../../../../proxy/cidr';
import { APISIX_ROUTE, HTTP_METHODS, HttpRule, StreamRule } from '../../resources/apisix-route';
import { addRoute, addStreamRoute } from '../admission';
import { DEFAULT_TIMEOUT_SECONDS, secondsOf, timeoutsBy } from '../durations';
import { judgeStrayAnnotations } from '../ingress/verdicts';
import { normaliseHosts } from '../key-pairs';
import { byName, v2Entries } from '../plugin-entries';
import { Reading } from '../reading';
import { Translation } from '../translation';
import { Backends } from './backends';
import { translateExpression } from './expressions';
import { rulePlugins } from './rule-plugins';

type ApisixRoute = Resource<Infer<typeof APISIX_ROUTE.body>>;

export function translateApisixRoute(translation: Translation, route: ApisixRoute, reading: Reading): void {
  const { wiring, backendPolicies } = reading;
  const { ingressClassName, http = [], stream = [] } = route.body.spec ?? {};
  const backends = new Backends(translation, backendPolicies, http, stream);

  http.forEach((rule, index) => {
    const place = route.at('spec', 'http', index);
    const resolved = backends.ofHttpRule(rule, place);
    const { timeout } = rule;
    addRoute(translation, {
      name: translation.generatedName(rule.name),
      serviceName: translation.generatedName(index),
      place,
      ...translateMatch(translation, rule, place.at('match')),
      ...rulePlugins(translation, wiring, rule, place, ingressClassName),
      priority: rule.priority,
      timeout: timeout && timeoutsBy((phase) => ruleTimeout(translation, timeout[phase], place.at('timeout', phase))),
      websocket: rule.websocket ?? resolved.websocket,
      backends: resolved.backends,
    });
  });

  const httpNames = new Set(http.map(({ name }) => name));
  stream.forEach((rule, index) => {
    const place = route.at('spec', 'stream', index);
    if (httpNames.has(rule.name)) {
      translation.drop('apisix-route-invalid', place.at('name'), `an HTTP rule is named ${rule.name} too`);
    }
    translateStreamRule(translation, rule, backends, place);
  });
  judgeStrayAnnotations(translation);
}

function translateMatch(translation: Translation, { match = { paths: [] } }: HttpRule, place: Place) {
  const { paths, methods = [], remoteAddrs = [], exprs = [] } = match;
  if (paths.length === 0) translation.blockSync(place, 'the rule needs a match with at least one path');
  methods.forEach((method, index) => {
    if (HTTP_METHODS.includes(method)) return;
    const hint = didYouMean(method, HTTP_METHODS);
    translation.blockSync(place.at('methods', index), `"${method}" is not a method.${hint}`);
  });
  remoteAddrs.forEach((address, index) => {
    if (isAddressOrRange(address)) return;
    translation.drop('apisix-route-invalid', place.at('remoteAddrs', index), `"${address}" is no address or range`);
  });
  const vars = exprs.map((expression, index) => translateExpression(translation, expression, place.at('exprs', index)));
  return {
    hosts: normaliseHosts(match.hosts),
    paths,
    methods: methods.length > 0 ? methods : undefined,
    remoteAddrs: remoteAddrs.length > 0 ? remoteAddrs : undefined,
    vars: vars.filter((expression) => expression !== undefined),
    filterFunc: match.filter_func || undefined,
  };
}

function ruleTimeout(translation: Translation, text: string | undefined, place: Place): number {
  const written = secondsOf(text);
  const seconds = Math.trunc(written) || DEFAULT_TIMEOUT_SECONDS;
  if (seconds < 0) {
    translation.blockSync(place, `the timeout ${text} is negative`);
  } else if (written !== 0 && written !== seconds) {
    translation.report('timeout-not-as-written', place, `${text} becomes ${seconds}s`);
  }
  return seconds;
}

function translateStreamRule(translation: Translation, rule: StreamRule, backends: Backends, place: Place): void {
  const plugins = byName(v2Entries(translation, rule.plugins, place.at('plugins')));
  const upstream = backends.ofService(rule.backend, place.at('backend'))?.upstream;
  if (!upstream) {
    translation.drop('lost-with-backend', place.at('backend'), `stream rule ${rule.name} has no usable backend`);
    return;
  }
  addStreamRoute(translation, {
    name: translation.generatedName(`${rule.name}_${rule.protocol}`),
    place,
    port: rule.match.ingressPort || undefined,
    sni: rule.match.host || undefined,
    plugins,
    backends: [{ weight: 1, upstream }],
  });
}
