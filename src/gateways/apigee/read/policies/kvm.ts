import { Place } from '../../../../manifests/resource';
import { KVM, mayBeLookedUp, Prop } from '../../resources';
import { ObjectOf } from '../objects';
import { Run } from '../run';
import { Reading } from '../reading';
import { write } from '../variables';
import { ReadPolicy } from './policy';

type Operation = (run: Run, entries: Map<string, readonly string[]>) => void;

const KEY_SEPARATOR = '__';

export const kvm: ReadPolicy<ObjectOf<typeof KVM>> = (resource, reading, { proxy, environment, stores }) => {
  const { initialEntries = [], get = [], put = [], delete: remove = [], scope, mapName } = resource.body.spec;
  const spec = resource.at('spec');
  if (get.length + put.length + remove.length === 0) {
    reading.report('apigee-invalid-policy', spec, 'a KVM needs at least one get, put or delete');
  }
  if (mapName) {
    if (initialEntries.length > 0)
      reading.refuse('apigee-invalid-policy', spec, 'mapName and initialEntries exclude each other');
    return {
      role: 'not-modelled',
      run: reading.notModelled(spec.at('mapName'), 'a map that is made outside Kubernetes'),
    };
  }

  const owner = { organization: '', environment, apiproxy: proxy, policy: `${proxy} ${resource.key}` }[scope];
  const map = stores.map(`${scope} ${owner}`);
  for (const { keys, values } of initialEntries) map.initial.set(keys.join(KEY_SEPARATOR), values);

  const keyOf = (keys: readonly Prop[], place: Place) => {
    const parts = texts(keys, place.at('keys'), reading);
    return (run: Run) => parts(run).join(KEY_SEPARATOR);
  };

  const reads = get.map(({ assignTo, keys, index }, position): Operation => {
    const place = spec.at('get', position);
    const [key, target] = [keyOf(keys, place), reading.target(assignTo, place.at('assignTo'))];
    return (run, entries) => {
      const values = entries.get(key(run));
      const value = index === undefined ? values?.join(',') : values?.[index - 1];
      if (value !== undefined) write(target, run, value);
    };
  });

  const removals = remove.map(({ keys }, position): Operation => {
    const key = keyOf(keys, spec.at('delete', position));
    return (run, entries) => entries.delete(key(run));
  });

  const writes = put.map(({ keys, values, override }, position): Operation => {
    const place = spec.at('put', position);
    const [key, valuesOf] = [keyOf(keys, place), texts(values, place.at('values'), reading)];
    return (run, entries) => {
      const name = key(run);
      if (override || !entries.has(name)) entries.set(name, valuesOf(run));
    };
  });

  // The only order that explains what Google's sample prints.
  const operations = [...reads, ...removals, ...writes];
  return {
    role: 'other',
    run(run) {
      const entries = map.entries.of(run.exchange);
      for (const operation of operations) operation(run, entries);
      return undefined;
    },
  };
};

function texts(props: readonly Prop[], place: Place, reading: Reading): (run: Run) => string[] {
  const parts = props.map((prop, index) =>
    mayBeLookedUp(prop.value)
      ? reading.notModelled(place.at(index), `the value ${prop.value}, which may be a literal or a variable: use ref`)
      : reading.prop(prop, place.at(index)),
  );
  return (run) => parts.map((part) => part(run) ?? '');
}
