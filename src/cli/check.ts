import { Finding, Severity } from '../analysis/check/finding';
import { check as checkInput } from '../analysis/check/result';
import { sarifOf } from '../analysis/check/sarif';
import { checkText } from '../analysis/check/text';
import { InputError } from '../proxy/input-error';
import { Command, EXIT, loadArguments, parseCommand } from './command';
import { version } from './version';
import { WORLD_FLAGS, WORLD_HELP, worldOf } from './world-flags';

const STYLES = { error: 'red', warning: 'yellow', info: 'cyan', place: 'dim' } as const;

export const check: Command = {
  name: 'check',
  summary: 'find mistakes in manifests',
  help: `Find what the gateway would refuse, ignore or do differently than it seems.

Usage: cdk8s-gateway check [OPTIONS] PATH...

A PATH is a file, a folder, a glob, or - for standard input.

${WORLD_HELP}
  --all                   list every place of each finding, and those that are waived
  --strict                fail on warnings too
  --json                  print the findings as JSON
  --sarif                 print the findings as SARIF, for code scanning

An object waives a finding with the annotation cdk8s-gateway/waive.CODE: "the reason".

Examples:
  cdk8s-gateway check dist/
  helm template shop | cdk8s-gateway check -
  kubectl get ingress,service -A -o yaml | cdk8s-gateway check --gateway apig --ingress-class nginx -`,

  run(args, terminal) {
    const { values, positionals } = parseCommand(args, {
      ...WORLD_FLAGS,
      all: { type: 'boolean' },
      strict: { type: 'boolean' },
      json: { type: 'boolean' },
      sarif: { type: 'boolean' },
    });
    if (values.json && values.sarif) throw new InputError('give --json or --sarif, not both.');
    const world = worldOf(values);
    const input = loadArguments(positionals, terminal);
    terminal.progress(`checking ${input.documents.length} objects`);
    const result = checkInput(input, world);

    if (values.json) {
      terminal.printJson({ ...result, findings: result.findings.map(withNulls), waived: result.waived.map(withNulls) });
    } else if (values.sarif) {
      terminal.printJson(sarifOf(result, version()));
    } else {
      terminal.print(checkText(result, { all: values.all, paint: (part, text) => terminal.paint(STYLES[part], text) }));
    }

    if (input.errors.length > 0) return EXIT.unusable;
    const warns = result.findings.some(({ severity }) => severity === Severity.WARNING);
    return result.passed && !(values.strict && warns) ? EXIT.fine : EXIT.failed;
  },
};

/** These keys are always there, so that a script need not test for them. */
function withNulls(finding: Finding) {
  const { code, severity, message, object = null, file = null, line = null, ...rest } = finding;
  return { code, severity, message, object, file, line, ...rest };
}
