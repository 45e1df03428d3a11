import { expect, test } from 'vitest';
import { ApisixPlugin } from '../../../src';
import { httpPlugins } from '../../../src/gateways/apisix/read/plugins/catalogue';

const simulated = [...httpPlugins()].filter(([, { plugin }]) => plugin).map(([name]) => name);
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

test.each(simulated)('%s has a typed factory', (name) => {
  expect(ApisixPlugin[camelCase(name)]({}).name).toBe(name);
});
