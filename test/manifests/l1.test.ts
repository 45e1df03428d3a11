import { ApiObject, JsonPatch, Lazy, Testing } from 'cdk8s';
import { expect, test } from 'vitest';
import { apiObjectProps, propNameOf } from '../../src/manifests/l1';
import { L1_KINDS } from '../projenrc/fixture/l1-sources';

function widget(spec: unknown) {
  const chart = Testing.chart();
  const props = { metadata: { name: 'w' }, spec };
  return new ApiObject(chart, 'Widget', apiObjectProps(chart, 'Widget', L1_KINDS, 'HttpWidget', props));
}

class Choice {
  constructor(public readonly value: unknown) {}
}

test.each([
  ['plugin_config_name', 'pluginConfigName'],
  ['AssignTo', 'assignTo'],
  ['URL', 'url'],
  ['sourceIPs', 'sourceIps'],
  ['enableIPv6', 'enableIpv6'],
  ['HTTPTargetConnection', 'httpTargetConnection'],
  ['k8s-name', 'k8sName'],
  ['_meta', 'meta'],
])('the field %s is the prop %s', (field, prop) => {
  expect(propNameOf(field, {})).toBe(prop);
});

test('props are written as the vendor spells them, and the keys of maps and free values stay as they are', () => {
  const spec = {
    assignTo: 'x',
    buildId: '7',
    set: [{ name: 'a', headerValue: 'b' }],
    byName: { someKey: { name: 'c', headerValue: 'd' }, extraFields: { name: 'e' } },
    meta: { headerValue: 1 },
    config: { maxAge: 5, extraFields: { other_field: true } },
    free: { maxAge: 1 },
  };
  expect(widget(spec).toJson()).toEqual({
    apiVersion: 'example.com/v2',
    kind: 'HTTPWidget',
    metadata: { name: 'w' },
    spec: {
      AssignTo: 'x',
      build: '7',
      set: [{ name: 'a', header_value: 'b' }],
      by_name: { someKey: { name: 'c', header_value: 'd' }, extraFields: { name: 'e' } },
      _meta: { headerValue: 1 },
      config: { max_age: 5, other_field: true },
      free: { maxAge: 1 },
    },
  });
});

test.each([
  [new Choice('token'), 'token'],
  [new Choice({ userName: 'u' }), { user_name: 'u' }],
  [new Choice([{ keyId: 'k' }]), [{ key_id: 'k' }]],
  [{ secretRef: 's', value: 'v' }, { secret_ref: 's', value: 'v' }],
])('a choice is spelled by the alternative that fits: %j', (auth, written) => {
  expect(widget({ auth }).toJson().spec.auth).toEqual(written);
});

test('lazy values and tokens are spelled once they are produced', () => {
  const set: unknown[] = [];
  const object = widget({ set: Lazy.any({ produce: () => set }), first: { resolve: () => ({ headerValue: 'c' }) } });
  set.push({ headerValue: 'b' });
  expect(object.toJson().spec).toEqual({ set: [{ header_value: 'b' }], first: { header_value: 'c' } });
});

test('a JSON patch reaches a renamed field by its real name, and a field that the schema lacks', () => {
  const object = widget({ pluginConfigName: 'a' });
  object.addJsonPatch(JsonPatch.replace('/spec/plugin_config_name', 'b'), JsonPatch.add('/spec/new_field', 1));
  expect(object.toJson().spec).toEqual({ plugin_config_name: 'b', new_field: 1 });
});

test('every unknown prop is reported, with its place and what may have been meant', () => {
  const create = () => widget({ plugin_config_name: 'a', set: [{ headerValu: 'b' }], constructor: 1 });
  expect(create).toThrow('HttpWidget test/Widget: spec.plugin_config_name is not a known prop.');
  expect(create).toThrow('prop is "pluginConfigName"');
  expect(create).toThrow(/spec\.set\[0\]\.headerValu is not a known prop\. Did you mean .?headerValue/);
  expect(create).toThrow('spec.constructor is not a known prop');
});
