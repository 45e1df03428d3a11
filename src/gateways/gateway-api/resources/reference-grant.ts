import { defineKind } from '../../../manifests/kind';
import { list, object, required } from '../../../manifests/schema';
import { group, GROUP, kind, namespaceName, objectName } from './common';

export const MAX_GRANT_ENTRIES = 16;

const SIZE = { minItems: 1, maxItems: MAX_GRANT_ENTRIES };
const typeFields = { group: required(group), kind: required(kind) };

const referrer = object(
  { ...typeFields, namespace: required(namespaceName('Their namespace.')) },
  { title: 'GrantFrom', description: 'Objects that may refer.' },
);

const target = object(
  { ...typeFields, name: objectName('Only the object of this name.') },
  { title: 'GrantTo', description: 'Objects that may be referred to.' },
);

const spec = object(
  {
    from: required(list(referrer, { description: 'Who may refer.', ...SIZE })),
    to: required(list(target, { description: "What to, in the grant's namespace.", ...SIZE })),
  },
  'Who may refer to what.',
);

export const REFERENCE_GRANT = defineKind({
  group: GROUP,
  kind: 'ReferenceGrant',
  versions: ['v1', 'v1beta1'],
  removed: [`${GROUP}/v1alpha2`],
  description: 'Lets objects in other namespaces refer to objects in its own.',
  body: object({ spec: required(spec) }),
});
