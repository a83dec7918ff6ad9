#!/usr/bin/env node
import { causeOf } from './causes.js';
import { main } from './main.js';
import { EXIT } from './terminal.js';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code === 'EPIPE') return;
    if (stream === process.stdout) console.error(`standard output cannot be written: ${causeOf(error)}`);
    process.exit(EXIT.badInput);
  });
}

try {
  process.exitCode = await main(process.argv.slice(2), { out: process.stdout, err: process.stderr });
} catch (error) {
  console.error('This is a bug, in Battlechart or in a module of --rules:\n', error);
  process.exitCode = EXIT.bug;
}
