import { Place } from '../../../../manifests/resource';
import { Attachment } from '../../../gateway-api/read/attached';
import { GrpcMatch, GrpcRoute } from '../../../gateway-api/resources/grpc-route';
import { addRoute } from '../admission';
import { Translation } from '../translation';
import { headerVariable } from '../v2/expressions';
import { RouteReading, ruleBackends } from './backends';
import { valueConditions } from './http-route';
import { grpcHosts, portConditions } from './listeners';
import { grpcPriority } from './priority';
import { rulePlugins } from './rule-plugins';
import { reportIgnoredFields } from './traps';

export function translateGrpcRoute(
  translation: Translation,
  route: GrpcRoute,
  attachments: readonly Attachment[],
  reading: RouteReading,
): void {
  const hosts = grpcHosts(route, attachments);
  const onPorts = portConditions(attachments, reading.settings);
  route.body.spec.rules?.forEach((rule, ruleIndex) => {
    const place = route.at('spec', 'rules', ruleIndex);
    const { backends, isBroken } = ruleBackends(translation, reading, rule.backendRefs, place);
    const plugins = rulePlugins(translation, { filters: rule.filters, prefixes: [], isBroken }, place);
    reportIgnoredFields(translation, rule, place);

    const matches: readonly GrpcMatch[] = rule.matches?.length ? rule.matches : [{}];
    matches.forEach((match, matchIndex) => addRoute(translation, {
      name: translation.generatedName(`${ruleIndex}-${matchIndex}`),
      serviceName: translation.generatedName(`${ruleIndex}_grpc`),
      place,
      hosts,
      paths: [pathOf(translation, match, place.at('matches', matchIndex, 'method'))],
      vars: [...valueConditions(match.headers, headerVariable), ...onPorts],
      priority: grpcPriority(hosts, ruleIndex, match),
      ...plugins,
      backends,
    }));
  });
}

function pathOf(translation: Translation, match: GrpcMatch, place: Place): string {
  const { type, service, method } = match.method ?? {};
  if (type === 'RegularExpression') {
    translation.report('apisix-field-ignored', place.at('type'), 'the names are taken as plain text');
  }
  if (service) return `/${service}/${method || '*'}`;
  return method ? `/*/${method}` : '/*';
}
