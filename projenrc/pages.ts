import { writeFileSync } from 'node:fs';
import { findingsPage } from './findings-page';
import { scenarioJsonSchema } from './scenario-json-schema';

writeFileSync('docs/findings.md', findingsPage());
writeFileSync('schemas/scenario.schema.json', `${JSON.stringify(scenarioJsonSchema(), undefined, 2)}\n`);
