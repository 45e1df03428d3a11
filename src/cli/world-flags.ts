import { readWorld } from '../simulator/scenario-file';
import { checked } from '../simulator/arguments';
import { EXTERNAL_OBJECT, World } from '../simulator/world';

/** The options by which every command that reads manifests is told what they do not say. */
export const WORLD_FLAGS = {
  gateway: { type: 'string' },
  'ingress-class': { type: 'string', multiple: true },
  external: { type: 'string', multiple: true },
  options: { type: 'string' },
} as const;

export const WORLD_HELP = `\
  --gateway NAME          apig, apisix, apigee or gateway-api, where the manifests leave doubt
  --ingress-class CLASS   treat this class, such as nginx, as the gateway's own
  --external OBJECT       Kind/namespace/name of an object that is made elsewhere; 'Service/*' for every Service
  --options FILE          YAML with the keys of a scenario that describe the cluster: backends, secrets, apps, …`;

interface WorldFlags {
  readonly gateway?: string;
  readonly 'ingress-class'?: readonly string[];
  readonly external?: readonly string[];
  readonly options?: string;
}

export function worldOf(flags: WorldFlags): World {
  const world = flags.options === undefined ? {} : readWorld(flags.options);
  const listed = (values: readonly string[] = []) => values.flatMap((value) => value.trim().split(/\s*,\s*/));
  const external = listed(flags.external).map((each) => checked('--external', EXTERNAL_OBJECT, each));
  return {
    ...world,
    gateway: flags.gateway ?? world.gateway,
    ingressClasses: [...(world.ingressClasses ?? []), ...listed(flags['ingress-class'])],
    external: [...(world.external ?? []), ...external],
  };
}
