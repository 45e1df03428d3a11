import { Testing } from 'cdk8s';
import { ApigGateway, Backend, Route, Simulator } from 'cdk8s-gateway';
import { Secret, Service } from 'cdk8s-plus-34';

// A Service and a Secret from a newer cdk8s-plus than the peer must type-check, and work.
const chart = Testing.chart();
const service = new Service(chart, 'Web', { metadata: { name: 'web' }, ports: [{ port: 80 }] });
const gateway = new ApigGateway(chart, 'Gateway', { name: 'shop' });
gateway.addHost('shop.example.com', { certificate: Secret.fromSecretName(chart, 'Tls', 'shop-tls') });
new Route(chart, 'Route', { gateway, hosts: ['shop.example.com'], backend: Backend.fromService(service) });
console.log(Simulator.fromChart(chart).verify({ url: 'https://shop.example.com/' }, { status: 200 }).backend);
