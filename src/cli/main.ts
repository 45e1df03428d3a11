#!/usr/bin/env node
import { run } from './commands';
import { Terminal } from './terminal';

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = run(process.argv.slice(2), new Terminal());
