import { COMMON_FINDINGS } from '../../../../manifests/findings';
import { byAge, Place, Resource } from '../../../../manifests/resource';
import { entryOf } from '../../../../proxy/collections';
import { API_OPERATION_SET, API_PRODUCT, APIGEE_BACKEND_SERVICE, APIM_EXTENSION_POLICY } from '../../resources';
import { APIGEE_FINDINGS } from '../findings';
import { ApimObjects, ObjectOf } from '../objects';
import { PathPattern } from '../path-patterns';
import { Quota } from './quota';

export interface Operation {
  readonly place: Place;
  readonly path: string;
  readonly pattern: PathPattern;
  /** Empty for all. */
  readonly methods: readonly string[];
  readonly quota?: Quota;
}

export interface Product {
  readonly resource: ObjectOf<typeof API_PRODUCT>;
  /** Those of the oldest set first. */
  readonly operations: readonly Operation[];
}

const MAX_ATTRIBUTES = 18;
const ENFORCERS = [APIM_EXTENSION_POLICY.kind, APIGEE_BACKEND_SERVICE.kind];

/** The products, by `namespace/name` of each extension policy or backend service that enforces them. */
export function readCatalog(objects: ApimObjects): Map<string, Product[]> {
  const { cluster } = objects;
  const operationsOf = new Map<Resource, Operation[]>();
  for (const set of objects.all(API_OPERATION_SET).sort(byAge)) {
    const operations = readOperations(set, objects);
    const products = set.body.spec.apiProductRefs.map((ref, index) =>
      objects.resolve(ref, set.at('spec', 'apiProductRefs', index), [API_PRODUCT.kind]),
    );
    for (const product of new Set(products.filter((each) => each instanceof Resource))) {
      const known = entryOf(operationsOf, product, () => []);
      for (const operation of operations) known.push(operation);
    }
  }

  const catalog = new Map<string, Product[]>();
  for (const resource of objects.all(API_PRODUCT)) {
    const { enforcementRefs, attributes = [] } = resource.body.spec;
    const operations = operationsOf.get(resource) ?? [];
    if (operations.length === 0) {
      cluster.report(APIGEE_FINDINGS['apigee-empty-product'], resource, 'no APIOperationSet gives it an operation');
      cluster.report(COMMON_FINDINGS['not-modelled'], resource, 'a product with no operation');
    }
    if (attributes.length > MAX_ATTRIBUTES) {
      const message = `it has ${attributes.length} attributes, and ${MAX_ATTRIBUTES} are allowed`;
      cluster.report(APIGEE_FINDINGS['apigee-over-limit'], resource.at('spec', 'attributes'), message);
    }
    if (enforcementRefs.length === 0)
      cluster.report(APIGEE_FINDINGS['apigee-unused-object'], resource, 'nothing enforces it');
    const enforcers = enforcementRefs.map((ref, index) =>
      objects.resolveProxy(ref, resource.at('spec', 'enforcementRefs', index), ENFORCERS),
    );
    for (const key of new Set(enforcers)) {
      if (key) entryOf(catalog, key, () => []).push({ resource, operations });
    }
  }
  return catalog;
}

function readOperations(set: ObjectOf<typeof API_OPERATION_SET>, { cluster }: ApimObjects): Operation[] {
  const { restOperations, quota } = set.body.spec;
  return restOperations.map(({ path, methods = [] }, index) => {
    const place = set.at('spec', 'restOperations', index);
    const neverMatches = (message: string) =>
      cluster.report(APIGEE_FINDINGS['apigee-operation-never-matches'], place, message);
    if (!path.startsWith('/') || path.includes('?')) neverMatches(`no request has the path ${JSON.stringify(path)}`);
    for (const method of methods.filter((each) => !/^[A-Z-]+$/.test(each))) {
      neverMatches(`no request has the method ${JSON.stringify(method)}`);
    }
    const pattern = new PathPattern(path === '/' ? '/**' : path);
    if (pattern.isApproximate) cluster.report(COMMON_FINDINGS['not-modelled'], place, pattern.doubt);
    return { place, path, pattern, methods, quota };
  });
}
