/** `npm run bench [-- PART...]`. It measures the compiled package. docs/performance.md says what each part needs. */
import { cpus } from 'node:os';
import { commands, dryRun } from './commands';
import { features } from './features';
import { load, scale, send, synth } from './library';
import { python } from './python';

const PARTS = new Map(Object.entries({ scale, synth, load, commands, send, features, 'dry-run': dryRun, python }));

async function main(names: string[]): Promise<void> {
  console.log(`Node.js ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
  for (const name of names.length > 0 ? names : PARTS.keys()) {
    const part = PARTS.get(name);
    if (!part) throw new Error(`There is no part ${name}: the parts are ${[...PARTS.keys()].join(', ')}.`);
    console.log(`\n${name}`);
    await part();
  }
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
