import { App, Chart } from 'cdk8s';
import { ApigGateway } from 'cdk8s-gateway';
import { Shop } from './shop';

const app = new App();
const chart = new Chart(app, 'shop');
new Shop(chart, 'Shop', new ApigGateway(chart, 'Gateway', { name: 'shop' }));
app.synth();
