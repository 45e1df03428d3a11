import { Secret } from '../../../manifests/cluster';
import { Place } from '../../../manifests/resource';
import { Translation } from './translation';

const TYPED_BY_CLIENTS = ['key', 'username', 'password', 'secret', 'key_id', 'secret_key'];

export function reportTrailingNewlines(translation: Translation, { key, data }: Secret, place: Place): void {
  for (const entry of TYPED_BY_CLIENTS.filter((each) => data?.get(each)?.endsWith('\n'))) {
    translation.report('credential-ends-in-newline', place, `${entry} in Secret ${key} ends in a line break`);
  }
}
