import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { takeLanguage } from './language.js';
import { running } from './running.js';
import { EXIT, Failure, print, type Terminal } from './terminal.js';
import { COMMANDS } from './usage/index.js';

function createProgram(terminal: Terminal): Command {
  const { version }: { version: string } = createRequire(import.meta.url)('battlechart/package.json');
  const program = new Command('battlechart')
    .description('Combat rules of hex board games, as statecharts that you can play, draw and verify.')
    .version(version)
    .showHelpAfterError('Add --help to see how this is used.')
    .addHelpText(
      'after',
      '\nExit codes: 0 the job is done, 1 a property failed or a replay differs, 2 bad input or usage.',
    )
    .exitOverride()
    .hook('preAction', (_, command) => takeLanguage(command))
    .configureOutput({
      writeOut: (text) => terminal.out.write(text),
      writeErr: (text) => print(terminal.err, text.trimEnd().split('\n')),
    });
  for (const add of COMMANDS) add(program, terminal);
  return program;
}

/** Runs a command line, and gives its exit code. Only a bug throws. */
export async function main(args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    await running.run({ err: terminal.err, language: 'en' }, () =>
      createProgram(terminal).parseAsync(args, { from: 'user' }),
    );
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    if (!(error instanceof Failure)) throw error;
    print(terminal.err, error.lines);
    return error.exitCode;
  }
}
