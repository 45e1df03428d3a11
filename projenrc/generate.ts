import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { renderModule } from './l1/module';

const vendors = process.argv.length > 2 ? process.argv.slice(2) : ['*'];
const patterns = vendors.map((vendor) => `src/gateways/${vendor}/resources/l1-sources.ts`);

for (const sources of globSync(patterns, { cwd: dirname(__dirname), absolute: true })) {
  writeFileSync(join(dirname(sources), 'l1.generated.ts'), renderModule(require(sources)));
}
