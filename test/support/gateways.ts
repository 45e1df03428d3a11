import { Chart, Testing } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { ApigeeGateway, ApigGateway, ApisixGateway, Gateway } from '../../src';

/** The least that each vendor's gateway needs in order to take every portable intent. */
export const GATEWAYS = {
  APIG: (chart: Chart, name = 'shop'): Gateway =>
    new ApigGateway(chart, 'Gateway', { name, undocumentedAnnotations: true }),
  APISIX: (chart: Chart, name = 'shop'): Gateway =>
    new ApisixGateway(chart, 'Gateway', {
      name,
      replicas: 1,
      adminService: 'apisix-admin',
      adminKey: { secret: Secret.fromSecretName(chart, 'AdminKey', 'apisix-admin'), key: 'admin-key' },
    }),
  Apigee: (chart: Chart, name = 'shop'): Gateway => new ApigeeGateway(chart, 'Gateway', { name, sslPolicy: 'modern' }),
};

export type Vendor = keyof typeof GATEWAYS;
export const VENDORS = Object.keys(GATEWAYS) as Vendor[];

export function chartWith(vendor: Vendor, name?: string) {
  const chart = Testing.chart();
  return { chart, gateway: GATEWAYS[vendor](chart, name) };
}
