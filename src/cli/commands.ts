import { didYouMean } from '../manifests/spelling';
import { InputError } from '../proxy/input-error';
import { check } from './check';
import { Command, describeError, EXIT } from './command';
import { diff } from './diff';
import { explain } from './explain';
import { routes } from './routes';
import { Terminal } from './terminal';
import { test } from './test';
import { version } from './version';

const COMMANDS: readonly Command[] = [
  check,
  diff,
  explain,
  routes,
  test,
];

const OVERVIEW = `Test, check and compare API gateway manifests, with no cluster.

Usage: cdk8s-gateway COMMAND [OPTIONS]

${COMMANDS.map(({ name, summary }) => `  ${name.padEnd(9)}${summary}`).join('\n')}

Examples:
  cdk8s-gateway check dist/
  helm template shop | cdk8s-gateway routes -
  cdk8s-gateway explain dist/ https://shop.example.com/api/cart
  cdk8s-gateway test test/gateway.yaml

Exit status: 0 fine; 1 a failed expectation, an error or a change; 2 unusable input.
cdk8s-gateway COMMAND --help lists a command's options.`;

/** Runs a command line, and returns its exit status. */
export function run(argv: readonly string[], terminal: Terminal): number {
  try {
    return dispatch(argv, terminal);
  } catch (error) {
    terminal.complain(`cdk8s-gateway: ${describeError(error)}`);
    return EXIT.unusable;
  }
}

function dispatch([first, ...args]: readonly string[], terminal: Terminal): number {
  const asksForHelp = (word: string) => word === '--help' || word === '-h';
  if (first === undefined) {
    terminal.complain(OVERVIEW);
    return EXIT.unusable;
  }
  if (first === '--version') terminal.print(version());
  else if (first === 'help' || asksForHelp(first)) terminal.print(args[0] ? commandNamed(args[0]).help : OVERVIEW);
  else if (args.some(asksForHelp)) terminal.print(commandNamed(first).help);
  else return commandNamed(first).run(args, terminal);
  return EXIT.fine;
}

function commandNamed(name: string): Command {
  const command = COMMANDS.find((each) => each.name === name);
  if (command) return command;
  const names = COMMANDS.map((each) => each.name);
  throw new InputError(`unknown command "${name}": use one of ${names.join(', ')}.${didYouMean(name, names)}`);
}
