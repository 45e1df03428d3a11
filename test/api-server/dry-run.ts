import { ApiServer } from './server';

/** API groups whose CRDs are not public. Any other kind that the server lacks is a refusal. */
const GROUPS_WITHOUT_CRDS = ['apig.alibabacloud.com', 'apim.googleapis.com'];

export interface DryRun {
  /** How many objects the server would take. */
  readonly accepted: number;
  /** `Kind/namespace/name: reason`, for each object that it would not. */
  readonly refusals: string[];
  /** How many objects of each kind were not sent, for want of a CRD. */
  readonly leftOut: Record<string, number>;
}

/** Asks the server, with strict field validation, whether it would create each object. Only namespaces are stored. */
export async function dryRun(server: ApiServer, objects: readonly any[]): Promise<DryRun> {
  const leftOut: Record<string, number> = {};
  const sent = objects.filter(({ apiVersion, kind }) => {
    if (!GROUPS_WITHOUT_CRDS.includes(apiVersion.split('/')[0])) return true;
    leftOut[kind] = (leftOut[kind] ?? 0) + 1;
    return false;
  });
  const resources = await discover(server, new Set(sent.map(({ apiVersion }) => apiVersion)));
  for (const name of new Set(sent.map(namespaceOf))) {
    await server.request('POST', '/api/v1/namespaces', { metadata: { name } });
  }
  const verdicts = await Promise.all(sent.map(async (object) => {
    const reason = await refusalOf(server, object, resources.get(`${object.apiVersion} ${object.kind}`));
    return reason ? [`${object.kind}/${namespaceOf(object)}/${object.metadata?.name}: ${reason}`] : [];
  }));
  const refusals = verdicts.flat();
  return { accepted: sent.length - refusals.length, refusals, leftOut };
}

interface Resource {
  readonly name: string;
  readonly namespaced: boolean;
}

function namespaceOf(object: any): string {
  return object.metadata?.namespace ?? 'default';
}

function pathOf(apiVersion: string): string {
  return `${apiVersion.includes('/') ? '/apis' : '/api'}/${apiVersion}`;
}

async function discover(server: ApiServer, apiVersions: Set<string>): Promise<Map<string, Resource>> {
  const resources = new Map<string, Resource>();
  for (const apiVersion of apiVersions) {
    const { body } = await server.request('GET', pathOf(apiVersion));
    for (const resource of body.resources ?? []) {
      if (!resource.name.includes('/')) resources.set(`${apiVersion} ${resource.kind}`, resource);
    }
  }
  return resources;
}

async function refusalOf(server: ApiServer, object: any, resource?: Resource): Promise<string | undefined> {
  if (!resource) return `${object.apiVersion} serves no such kind`;
  const scope = resource.namespaced ? `/namespaces/${encodeURIComponent(namespaceOf(object))}` : '';
  const path = `${pathOf(object.apiVersion)}${scope}/${resource.name}?dryRun=All&fieldValidation=Strict`;
  const { status, body } = await server.request('POST', path, object);
  // A Namespace may exist already, which the server finds out only after validating it.
  return status === 201 || body.reason === 'AlreadyExists' ? undefined : (body.message ?? `status ${status}`);
}
