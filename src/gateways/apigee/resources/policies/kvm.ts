import { boolean, integer, list, object, oneOf, required, string, withDefault } from '../../../../manifests/schema';
import { apimKind, prop } from '../common';

const keys = required(list(prop(), 'The parts of the key. That they take `ref` is inferred from the XML policy.'));

const entry = object(
  { keys: required(list(string(), 'The parts of the key.')), values: required(list(string(), 'The values.')) },
  { title: 'KvmEntry', description: 'A key with its values.' },
);

const get = object(
  {
    assignTo: required(string('The flow variable that gets the value. It may be a header.')),
    keys,
    index: integer({ description: 'Which value of a list, from 1. Inferred from the XML policy.', minimum: 1 }),
  },
  { title: 'KvmGet', description: 'Reads an entry.' },
);

const put = object(
  {
    keys,
    values: required(list(prop(), 'The values.')),
    override: withDefault(boolean('Whether to replace an entry. Inferred from the XML policy.'), true),
  },
  { title: 'KvmPut', description: 'Writes an entry.' },
);

/** Google's sample has such a `value`, and describes it as being looked up. */
export function mayBeLookedUp(value = ''): boolean {
  return /^(request|response|message)\./.test(value);
}

export const KVM = apimKind('KVM', 'Reads and writes a key-value map that outlives the request.', {
  initialEntries: list(entry, 'Entries written when the policy is deployed.'),
  get: list(get, 'The reads.'),
  put: list(put, 'The writes.'),
  delete: list(object({ keys }, { title: 'KvmDelete', description: 'Removes an entry.' }), 'The removals.'),
  scope: withDefault(
    oneOf(['environment', 'organization', 'apiproxy', 'policy'], {
      title: 'KvmScope',
      description: 'Who shares the map.',
    }),
    'environment',
  ),
  expiryTimeInSecs: integer('The life of the read cache. Entries themselves never expire.'),
  exclusiveCache: boolean('Has no effect on requests.'),
  isEncrypted: boolean('Has no effect on requests.'),
  mapName: prop('A map made outside Kubernetes; not with `initialEntries`. Its shape and spelling are inferred.'),
});
