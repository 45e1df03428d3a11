import { join } from 'node:path';
import { Assembly, loadAssemblyFromPath } from '@jsii/spec';

/** The public API, as the last `projen compile` described it. */
export function compiledAssembly(): Assembly {
  return loadAssemblyFromPath(join(__dirname, '..'), false);
}
