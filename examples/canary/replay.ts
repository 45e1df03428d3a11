import { Simulator } from 'cdk8s-gateway';

// The simulator gets only the YAML that `cdk8s synth` wrote.
const sim = Simulator.fromPaths(['dist']);
const url = 'http://shop.example.com';

console.log('1,000 visitors:       ', sim.sendMany({ url }, 1000).byBackend);
console.log('with x-canary: always:', sim.sendMany({ url, headers: { 'x-canary': 'always' } }, 100).byBackend);
console.log('/api/cart arrives as: ', sim.send({ url: `${url}/api/cart` }).upstream?.path);
console.log('8 searches at once:   ', sim.sendMany({ url: `${url}/search?q=tea` }, 8).byStatus);
