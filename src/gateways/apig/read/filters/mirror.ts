import { chance } from '../../../../proxy/choice';
import { Filter } from '../../../../proxy/filter';
import { mirror } from '../../../../proxy/forward';
import { Annotations } from '../annotations';
import { hostTarget, serviceTarget, Target } from '../targets';

export function mirrorOf(annotations: Annotations): Filter | undefined {
  const name = annotations.isOn('mirror-target-fqdn') ? 'mirror-target-fqdn' : 'mirror-target-service';
  const target = annotations.isOn(name) ? targetOf(annotations) : undefined;
  if (!target?.endpoints) return undefined;
  const { endpoints } = target;
  const percent = Math.min(100, Math.max(0, annotations.int('mirror-percentage')!));
  return {
    name,
    role: 'mirror',
    origin: annotations.at(name),
    settings: { target: target.name, percent },
    forward(exchange) {
      if (chance(exchange, percent / 100)) mirror(exchange, endpoints);
    },
  };
}

function targetOf(annotations: Annotations): Target {
  const host = annotations.text('mirror-target-fqdn');
  if (host) return hostTarget(annotations, 'mirror-target-fqdn', host, annotations.int('mirror-target-fqdn-port'));
  const { namespace, name: nameAndPort } = annotations.reference('mirror-target-service')!;
  const [name, port = ''] = nameAndPort.split(':');
  const place = annotations.at('mirror-target-service');
  return serviceTarget(annotations, place, namespace, name, /^\d+$/.test(port) ? Number(port) : undefined);
}
