import { run } from '../../src/cli/commands';
import { Terminal } from '../../src/cli/terminal';

/** Runs a command line in this process. */
export function cli(args: string[], { isTTY = false, env = {} } = {}) {
  const written = { stdout: '', stderr: '' };
  const stream = (name: keyof typeof written) => ({ isTTY, write: (text: string) => Boolean((written[name] += text)) });
  const status = run(args, new Terminal(stream('stdout'), stream('stderr'), env));
  return { status, ...written };
}
