import { writeFileSync } from 'node:fs';
import { apigAnnotationsPage } from './apig-annotations-page';
import { fidelityPage } from './fidelity-page';
import { findingsPage } from './findings-page';
import { scenarioJsonSchema } from './scenario-json-schema';

writeFileSync('docs/apig-annotations.md', apigAnnotationsPage());
writeFileSync('docs/fidelity.md', fidelityPage());
writeFileSync('docs/findings.md', findingsPage());
writeFileSync('schemas/scenario.schema.json', `${JSON.stringify(scenarioJsonSchema(), undefined, 2)}\n`);
