import { App, Chart } from 'cdk8s';
import { ApigeeGateway } from 'cdk8s-gateway';
import { OrdersApi } from './orders-api';

const app = new App();
const chart = new Chart(app, 'orders');
new OrdersApi(chart, 'Orders', new ApigeeGateway(chart, 'Gateway', { name: 'orders' }));
app.synth();
