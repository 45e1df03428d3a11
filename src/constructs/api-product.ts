import { Construct } from 'constructs';
import { within } from './arguments';
import { ApiTier, TierOptions } from './api-tier';
import { Backend, BACKEND } from './backend';
import { Gateway } from './gateway';
import { API_KEY_HEADER, ProductIntent, TierIntent } from './intent';
import { ownedBy } from './owned';
import { hostsOf, HTTP_FIELDS, HttpProps, policyIntent } from './policies';
import { checkProps, required } from './shapes';

/** Props of `ApiProduct`. */
export interface ApiProductProps extends HttpProps {
  /** Where requests go. */
  readonly backend: Backend;
}

/** An API that is sold in tiers. It serves its tiers' operations, each only to a caller whose key opens it. */
export class ApiProduct extends Construct {
  /** @internal */
  public readonly _gateway: Gateway;
  /** @internal */
  public readonly _intent: ProductIntent & { readonly tiers: TierIntent[] };

  constructor(scope: Construct, id: string, props: ApiProductProps) {
    super(scope, id);
    within(this, () => checkProps(props, { ...HTTP_FIELDS, backend: required(BACKEND) }));
    const owned = ownedBy(this, props.metadata, props.backend._namespace);
    this._gateway = props.gateway;
    this._intent = within(this, () => ({
      ...owned,
      ...policyIntent(props, owned.namespace, { headers: [API_KEY_HEADER] }),
      hosts: hostsOf(props),
      backend: props.backend._bind(owned.namespace),
      tiers: [],
    }));
    props.gateway._addProduct(this._intent);
    this.node.addValidation({
      validate: () => (this._intent.tiers.length > 0 ? [] : ['it has no tier, so it serves nothing: call addTier']),
    });
  }

  /** Adds a tier. On Apigee, its name is what an app lists under `products`. */
  public addTier(name: string, options: TierOptions): ApiTier {
    return ApiTier._create(this, name, options);
  }
}
