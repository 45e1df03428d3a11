import { writeFileSync } from 'node:fs';
import { apigAnnotationsPage } from './apig-annotations-page';
import { findingsPage } from './findings-page';
import { scenarioJsonSchema } from './scenario-json-schema';

writeFileSync('docs/apig-annotations.md', apigAnnotationsPage());
writeFileSync('docs/findings.md', findingsPage());
writeFileSync('schemas/scenario.schema.json', `${JSON.stringify(scenarioJsonSchema(), undefined, 2)}\n`);
