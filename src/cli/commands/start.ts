import { defineCommand } from '../command.ts';
import { BUILD_FLAGS, buildAndTell } from '../publishing/build-site.ts';

export default defineCommand({
  flags: BUILD_FLAGS,
  examples: ['start'],
  async run(call) {
    const { terminal } = call;
    const { edition } = await buildAndTell(call);
    const own = edition.cases.filter(({ sample }) => !sample);
    const playing = own.some(({ parts }) => parts.some(({ odds, ending }) => odds && !ending));
    const steps = [
      ['dev', 'Read the site in your browser'],
      playing ? ['turn', 'Play your next turn'] : ['new', 'Open a case of your own'],
      ['desk', 'Play and write in your browser'],
      ['check', 'See what is published, and what is not'],
    ].map(([name = '', does]) => ({ command: terminal.command(name), does }));
    const width = Math.max(...steps.map(({ command }) => command.length));

    terminal.say(`\n${terminal.style.bold('What to try next')}`);
    for (const { command, does } of steps) terminal.say(does, `  ${command.padEnd(width)}  `);
  },
});
