import * as fs from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { acceptedFile, readAccepted } from '../analysis/diff/report/accepted';
import { Change } from '../analysis/diff/change';
import { compare } from '../analysis/diff/compare';
import { diffMarkdown, diffText } from '../analysis/diff/report/formats';
import { both, Both } from '../analysis/diff/sides';
import { displayName, readText, STANDARD_INPUT } from '../manifests/files/paths';
import { list } from '../manifests/schema';
import { InputError } from '../proxy/input-error';
import { SendResult } from '../simulator/api/result';
import { REQUEST } from '../simulator/request';
import { parseOwnFile } from '../simulator/scenario-file';
import { Command, EXIT, loadArguments, parseCommand } from './command';
import { writeFile } from './test';
import { withNulls } from './test-reporters';
import { WORLD_FLAGS, WORLD_HELP, worldOf } from './world-flags';

const STYLES = { serious: 'red', heading: 'bold', detail: 'dim' } as const;

export const diff: Command = {
  name: 'diff',
  summary: 'show which requests a change affects',
  help: `Show which requests a change to the manifests affects. The two sides may be for different gateways.

Usage: cdk8s-gateway diff [OPTIONS] OLD NEW

OLD and NEW are each a file, a folder, a glob in quotes, or - for standard input.

${WORLD_HELP}
  --old-gateway NAME      the gateway of OLD alone
  --new-gateway NAME      the gateway of NEW alone
  --requests FILE         a YAML list of requests, as a scenario has them, to send as well
  --accepted FILE         the differences that are accepted, which do not fail the command
  --accept                write every change to the file of --accepted
  --json                  print the changes as JSON
  --markdown              print them as Markdown, for a pull request

Examples:
  cdk8s-gateway diff deployed/ dist/
  git show main:dist/shop.k8s.yaml | cdk8s-gateway diff --markdown - dist/shop.k8s.yaml
  cdk8s-gateway diff --accepted migration.yaml dist-apig/ dist-apisix/`,

  run(args, terminal) {
    const { values, positionals } = parseCommand(args, {
      ...WORLD_FLAGS,
      'old-gateway': { type: 'string' },
      'new-gateway': { type: 'string' },
      requests: { type: 'string' },
      accepted: { type: 'string' },
      accept: { type: 'boolean' },
      json: { type: 'boolean' },
      markdown: { type: 'boolean' },
    });
    if (values.json && values.markdown) throw new InputError('give --json or --markdown, not both.');
    if (values.accept && values.accepted === undefined) throw new InputError('--accept needs --accepted FILE.');
    const paths = pathsOf(positionals);
    const world = worldOf(values);
    const requests = values.requests === undefined ? [] : readRequests(values.requests);
    const hasAccepted = values.accepted !== undefined && (!values.accept || fs.existsSync(values.accepted));
    const acceptances = hasAccepted ? readAccepted(values.accepted!) : [];

    // Two models stay alive, and V8 would let the heap grow to four times their size between collections.
    setFlagsFromString('--heap-growing-percent=40');
    const gateways = { before: values['old-gateway'], after: values['new-gateway'] };
    const inputs = both((side) => ({
      documents: loadArguments([paths[side]], terminal).allDocuments(),
      world: { ...world, gateway: gateways[side] ?? world.gateway },
    }));
    terminal.progress('comparing');
    const report = compare(inputs, { requests, acceptances });

    if (values.json) {
      terminal.printJson({ ...report, changes: report.changes.map(asJson), accepted: report.accepted.map(asJson) });
    } else {
      terminal.print(
        values.markdown ? diffMarkdown(report) : diffText(report, (part, text) => terminal.paint(STYLES[part], text)),
      );
    }
    if (values.accept) {
      writeFile(values.accepted!, acceptedFile(report, acceptances));
      terminal.complain(`${values.accepted} now accepts every change.`);
    }
    return report.changes.length === 0 || values.accept ? EXIT.fine : EXIT.failed;
  },
};

function pathsOf(positionals: readonly string[]): Both<string> {
  const [before, after] = positionals;
  if (positionals.length !== 2) {
    throw new InputError(
      `diff takes two paths, OLD and NEW, and was given ${positionals.length}. Put a glob in quotes.`,
    );
  }
  if (before === STANDARD_INPUT && after === STANDARD_INPUT)
    throw new InputError('only one side can be standard input.');
  return { before, after };
}

function readRequests(file: string) {
  return parseOwnFile(list(REQUEST), displayName(file), readText(file)).value;
}

/** Observations are written as `test --json` writes them. */
function asJson(change: Change) {
  const observed = ({ before, after }: Partial<Both<SendResult>>) =>
    before && after && { before: withNulls(before), after: withNulls(after) };
  const { replay } = change;
  return { ...change, ...observed(change), replay: replay && { ...replay, ...observed(replay) } };
}
