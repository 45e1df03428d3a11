import { ApiProduct, ApiTier, Backend, Gateway, PathMatch, Rate } from 'cdk8s-gateway';
import { Deployment } from 'cdk8s-plus-28';
import { Construct } from 'constructs';

/** An API that is sold in two tiers. Nothing here depends on which gateway it is given. */
export class OrdersApi extends Construct {
  public readonly free: ApiTier;
  public readonly paid: ApiTier;

  constructor(scope: Construct, id: string, gateway: Gateway) {
    super(scope, id);
    const deployment = new Deployment(this, 'Api', {
      containers: [{ image: 'example.com/orders/api:1.4', portNumber: 8080 }],
    });
    const service = deployment.exposeViaService({ name: 'orders', ports: [{ port: 80, targetPort: 8080 }] });
    const backend = Backend.fromService(service, { healthCheck: { path: '/healthz' } });
    const product = new ApiProduct(this, 'Product', { gateway, hosts: ['api.example.com'], backend });

    this.free = product.addTier('free', {
      operations: [{ path: PathMatch.exact('/v1/search'), methods: ['GET'] }],
      quota: Rate.perDay(100),
    });

    // Apigee counts /v1 and what lies below it apart, and synth asks us to accept that.
    this.paid = product.addTier('paid', {
      operations: [{ path: PathMatch.prefix('/v1') }],
      quota: Rate.perDay(10_000),
      quotaPerOperation: true,
    });
  }
}
