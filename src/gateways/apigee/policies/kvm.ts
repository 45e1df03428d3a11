import { ensure, ensureValue } from '../../../constructs/arguments';
import { checkProps, FLAG, listOf, mapOf, memberOf, required, struct, TEXT } from '../../../constructs/shapes';
import { planPolicy, PolicyPlan } from '../emit/policy-plan';
import { KVM, mayBeLookedUp, Prop } from '../resources';
import { ApigeeFlowOptions, ApigeePolicy, FLOW_FIELDS } from './policy';
import { FLOW_VALUE, FlowValue, variableName } from './value';

/** Who shares a key-value map. */
export enum KvmScope {
  /** Every gateway of the Apigee organization. */
  ORGANIZATION = 'organization',
  /** Every gateway of the Apigee environment. */
  ENVIRONMENT = 'environment',
  /** The policies of this gateway. */
  GATEWAY = 'apiproxy',
  /** This policy alone. */
  POLICY = 'policy',
}

/** Reads an entry. */
export interface KvmRead {
  /** Its key. */
  readonly key: FlowValue;
  /** The flow variable that gets its value, such as `request.header.x-region`. With no entry, it stays as it is. */
  readonly assignTo: string;
}

/** Writes an entry. */
export interface KvmWrite {
  /** Its key. */
  readonly key: FlowValue;
  /** Its value. */
  readonly value: FlowValue;
  /**
   * Whether an entry that exists is replaced.
   * @default true
   */
  readonly overwrite?: boolean;
}

/** Props of `KvmPolicy`. It needs at least one read, removal or write, and does them in that order. */
export interface KvmPolicyProps extends ApigeeFlowOptions {
  /**
   * Entries that are written when the policy is deployed. They are in the manifest, so they must not be secret.
   * @default - none
   */
  readonly initialEntries?: { [key: string]: string };
  /**
   * The entries to read.
   * @default - none
   */
  readonly reads?: KvmRead[];
  /**
   * The keys of entries to remove.
   * @default - none
   */
  readonly removals?: FlowValue[];
  /**
   * The entries to write.
   * @default - none
   */
  readonly writes?: KvmWrite[];
  /**
   * Who shares the map.
   * @default KvmScope.ENVIRONMENT
   */
  readonly scope?: KvmScope;
}

/** Reads and writes a key-value map that outlives the request. */
export class KvmPolicy extends ApigeePolicy {
  /** @internal */
  public readonly _plan: PolicyPlan;

  constructor(props: KvmPolicyProps) {
    super();
    checkProps(props, {
      initialEntries: mapOf(TEXT),
      reads: listOf(struct<KvmRead>({ key: required(FLOW_VALUE), assignTo: required(TEXT) })),
      removals: listOf(FLOW_VALUE),
      writes: listOf(struct<KvmWrite>({ key: required(FLOW_VALUE), value: required(FLOW_VALUE), overwrite: FLAG })),
      scope: memberOf('KvmScope', KvmScope),
      ...FLOW_FIELDS,
    });
    const { initialEntries, reads, removals, writes } = props;
    ensure(reads?.length || removals?.length || writes?.length, 'a KvmPolicy needs reads, removals or writes');
    const spec = {
      scope: props.scope ?? KvmScope.ENVIRONMENT,
      initialEntries:
        initialEntries && Object.entries(initialEntries).map(([key, value]) => ({ keys: [key], values: [value] })),
      get: reads?.map(({ key, assignTo }) => ({ keys: [propOf(key)], assignTo: variableName('assignTo', assignTo) })),
      delete: removals?.map((key) => ({ keys: [propOf(key)] })),
      put: writes?.map(({ key, value, overwrite }) => ({
        keys: [propOf(key)],
        values: [propOf(value)],
        override: overwrite,
      })),
    };
    this._plan = planPolicy(KVM, props, () => spec);
  }
}

function propOf({ _prop: prop }: FlowValue): Prop {
  const wanted = 'not start like a flow variable, which Apigee may look up';
  ensureValue(!mayBeLookedUp(prop.value), 'a text in a KvmPolicy', prop.value, wanted);
  return prop;
}
