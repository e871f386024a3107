import { resolve, sep } from 'node:path';
import { faultsOf } from '../core/journal/failure.ts';
import { stopAt } from '../core/journal/fault.ts';
import { nodeHost } from '../hosts/node/host.ts';
import { Cancelled } from '../output/cancelled.ts';
import { didYouMean, parseCall } from './arguments.ts';
import { WrongCall } from './command.ts';
import { COMMANDS } from './command-table.ts';
import { showHelp, showOverview } from './help.ts';
import { type Surroundings, Terminal } from './terminal/terminal.ts';

function ownSurroundings(): Surroundings {
  // A reader that stops early, as `head` does, is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  // Past a limit on file size, the write fails and says so. Libraries would make the signal fatal.
  process.on('SIGXFSZ', () => {});
  return {
    // Node sets stdin up on first use, which a command that asks nothing can skip.
    get input() {
      return process.stdin;
    },
    output: process.stdout,
    errors: process.stderr,
    env: process.env,
    cwd: process.cwd(),
  };
}

/** Runs one command and gives its exit code. */
export async function main(
  [name, ...argv]: string[],
  surroundings: Surroundings = ownSurroundings(),
): Promise<number> {
  let terminal = new Terminal(surroundings, { yes: true, json: argv.includes('--json') });
  if (name === undefined || ['--help', '-h', 'help'].includes(name)) {
    showOverview(terminal);
    return 0;
  }
  const listing = COMMANDS.get(name);
  try {
    if (!listing) {
      throw new WrongCall(
        `There is no command "${name}".${didYouMean(name, [...COMMANDS.keys()])}`,
      );
    }
    const { default: command } = await listing.load();
    const { args, flags } = parseCall(command, argv, surroundings.env);
    if (flags.help) {
      showHelp(terminal, name, listing.summary, command);
      return 0;
    }
    terminal = new Terminal(surroundings, {
      yes: flags.yes,
      json: flags.json === true,
      content: flags.content,
    });
    const projectDir = surroundings.cwd;
    const contentDir = resolve(projectDir, flags.content ?? 'content');
    if (sep === '/' && contentDir.includes('\\')) {
      const cause = 'This path has a backslash in it, so Casefile cannot use it.';
      throw stopAt(
        { file: contentDir },
        cause,
        'Part folders with /, and rename any that has a backslash in its name.',
      );
    }
    return (
      (await command.run({
        host: surroundings.host ?? nodeHost,
        terminal,
        projectDir,
        contentDir,
        command: terminal.command.bind(terminal),
        caseSlug: flags.case,
        args,
        flags,
      })) ?? 0
    );
  } catch (error) {
    if (error instanceof Cancelled) {
      terminal.say(`\n${error.message}`);
      return 130;
    }
    if (error instanceof WrongCall) {
      terminal.warn(error.message);
      terminal.warn(`For help: ${listing ? terminal.command(name, '--help') : 'casefile --help'}`);
      return 2;
    }
    if (surroundings.env.CASEFILE_DEBUG) console.error(error);
    const faults = faultsOf(error);
    terminal.report(faults);
    if (terminal.wantsJson) terminal.json({ faults });
    return 1;
  }
}
