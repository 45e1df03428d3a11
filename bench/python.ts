import { join } from 'node:path';
import { report, run, SCRATCH } from './measure';

/** Calls from Python, through the wheel. It needs `python3`, and installs into a folder of its own. */
export function python(): void {
  const environment = join(SCRATCH, 'venv');
  run('npm', ['run', 'package:python']);
  run('python3', ['-m', 'venv', environment]);
  run(join(environment, 'bin', 'pip'), ['install', 'dist/python/cdk8s_gateway-0.0.0-py3-none-any.whl']);
  const { stdout } = run(join(environment, 'bin', 'python'), [join(__dirname, 'calls.py')]);
  for (const [call, ms] of Object.entries<number>(JSON.parse(stdout))) report(call, ms, undefined, 'ms');
}
