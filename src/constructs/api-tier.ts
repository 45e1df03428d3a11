import type { SecretValue } from 'cdk8s-plus-28';
import { Construct } from 'constructs';
import type { ApiProduct } from './api-product';
import { dnsLabel, methodName, notEmpty, within } from './arguments';
import { Credential } from './credential';
import { ConsumerIntent, OperationIntent, TierIntent } from './intent';
import { metadataFor, ownedBy } from './owned';
import { PATH_MATCH, PathMatch } from './path-match';
import { Rate, RATE } from './rate';
import { checkProps, Fields, FLAG, listOf, memberOf, required, SECRET_VALUE, struct, TEXT } from './shapes';

/** When a new key starts to work. */
export enum Approval {
  /** At once. */
  AUTO = 'AUTO',
  /** Once someone approves it in Apigee. */
  MANUAL = 'MANUAL',
}

/** Requests that a tier's keys open. */
export interface Operation {
  /** The paths. */
  readonly path: PathMatch;
  /**
   * The methods.
   * @default - all
   */
  readonly methods?: string[];
}

/** Options of `ApiProduct.addTier`. */
export interface TierOptions {
  /** What the tier's keys open. */
  readonly operations: Operation[];
  /**
   * How many requests each consumer may send, over all operations.
   * @default - no quota
   */
  readonly quota?: Rate;
  /**
   * Accepts a quota that is counted for each operation apart, which is all that Apigee can do. It counts a
   * prefix's bare path apart too.
   * @default false
   */
  readonly quotaPerOperation?: boolean;
  /**
   * When a new key starts to work.
   * @default Approval.AUTO
   */
  readonly approval?: Approval;
  /**
   * A text for developer portals.
   * @default - the tier's name
   */
  readonly description?: string;
}

/** Options of `ApiTier.addConsumer`. */
export interface TierConsumerOptions {
  /** The consumer's API key, which it sends in the header `x-api-key`. */
  readonly key: SecretValue;
}

const TIER_FIELDS: Fields<TierOptions> = {
  operations: required(listOf(struct<Operation>({ path: required(PATH_MATCH), methods: listOf(TEXT) }))),
  quota: RATE,
  quotaPerOperation: FLAG,
  approval: memberOf('Approval', Approval),
  description: TEXT,
};

/** One offer of an `ApiProduct`: some operations, and a quota. */
export class ApiTier extends Construct {
  /** @internal */
  public static _create(product: ApiProduct, name: string, options: TierOptions): ApiTier {
    within(product, () => dnsLabel("a tier's name", name));
    return new ApiTier(product, name, options);
  }

  /** The tier's name. On Apigee, it is what an app lists under `products`. */
  public readonly name: string;

  private readonly intent: TierIntent & { readonly consumers: ConsumerIntent[] };

  private constructor(
    private readonly product: ApiProduct,
    name: string,
    options: TierOptions,
  ) {
    super(product, name);
    within(this, () => checkProps(options, TIER_FIELDS));
    this.name = name;
    this.intent = within(this, () => ({
      scope: this,
      metadata: metadataFor(product._intent, name),
      namespace: product._intent.namespace,
      product: product._intent,
      name,
      operations: notEmpty('operations', options.operations).map(operationIntent),
      quota: options.quota?._intent,
      quotaPerOperation: options.quotaPerOperation ?? false,
      approval: options.approval ?? Approval.AUTO,
      description: options.description,
      consumers: [],
    }));
    product._intent.tiers.push(this.intent);
    product._gateway._addTier(this.intent);
  }

  /**
   * Gives a consumer this tier. On Apigee it is a synth error: apps and keys live outside Kubernetes there, and
   * tests give them to the simulator as `apps`.
   */
  public addConsumer(name: string, options: TierConsumerOptions): void {
    within(this, () => dnsLabel("a consumer's name", name));
    const scope = new Construct(this, name);
    within(scope, () => checkProps(options, { key: required(SECRET_VALUE) }));
    const credential = Credential.key(options.key)._intent;
    const metadata = { ...metadataFor(this.intent, name), namespace: undefined };
    const owned = ownedBy(scope, metadata, credential.secret.namespace ?? this.intent.namespace);
    const consumer = { ...owned, credential, tier: this.intent, extensions: [] };
    this.intent.consumers.push(consumer);
    this.product._gateway._addConsumer(consumer);
  }
}

function operationIntent({ path, methods }: Operation): OperationIntent {
  const names = methods && notEmpty("an operation's methods", methods).map((method) => methodName('a method', method));
  return { path: path._intent, methods: [...new Set(names)] };
}
