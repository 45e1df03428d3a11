import { Attachment } from '../../../gateway-api/read/attached';
import { StreamRoute } from '../../../gateway-api/resources/stream-routes';
import { addStreamRoute } from '../admission';
import { Translation } from '../translation';
import { RouteReading, ruleBackends } from './backends';
import { tiedPorts } from './listeners';

export function translateStreamRoute(
  translation: Translation,
  route: StreamRoute,
  attachments: readonly Attachment[],
  reading: RouteReading,
): void {
  const { rules, hostnames } = route.body.spec;
  const protocol = route.kind.replace('Route', '');
  const plugins = reading.streamPolicies.pluginsFor(translation);
  const matches: { sni?: string; port?: number }[] =
    hostnames?.map((sni) => ({ sni })) ?? tiedPorts(attachments, reading.settings).map((port) => ({ port }));

  let notModelled: string[] | undefined;
  if (hostnames && hostnames.length > 1) {
    const place = route.at('spec', 'hostnames');
    notModelled = [`which hostname of ${route.object} is served`];
    translation.refusal ??= place;
    translation.report('stream-routes-contend', place, 'its hostnames all get one id in APISIX');
  }

  rules.forEach((rule, index) => {
    const place = route.at('spec', 'rules', index);
    const { backends } = ruleBackends(translation, reading, rule.backendRefs, place);
    for (const match of matches.length > 0 ? matches : [{}]) {
      const name = translation.generatedName(`${match.port ? `${index}-${match.port}` : index}_${protocol}`);
      addStreamRoute(translation, { name, place, ...match, plugins, backends, notModelled });
    }
  });
}
