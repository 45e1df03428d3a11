import { execFile } from 'node:child_process';

/** Runs a program and gives what it printed. If it fails, the error holds all of its output. */
export function run(cwd: string, [program, ...args]: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const options = {
    cwd,
    env: { ...process.env, NO_COLOR: '1', CDK8S_CHECK_UPGRADE: 'false', ...env },
    maxBuffer: 2 ** 28,
  };
  return new Promise((resolve, reject) => {
    execFile(program, args, options, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout);
    });
  });
}
