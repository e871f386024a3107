import { defineCommand } from '../command.ts';
import { BUILD_FLAGS, buildAndTell } from '../publishing/build-site.ts';

export default defineCommand({
  flags: BUILD_FLAGS,
  examples: ['build', 'build --base /repo/ --no-books'],
  async run(call) {
    await buildAndTell(call);
  },
});
