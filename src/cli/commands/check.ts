import { loadEdition } from '../../edition/load.ts';
import { isError } from '../../journal/fault.ts';
import { checkAsJson, printCheck } from '../check/report.ts';
import { defineCommand, JSON_FLAG } from '../command.ts';

export default defineCommand({
  flags: { json: JSON_FLAG },
  examples: ['check', 'check --case the-lamplighter --json'],
  async run({ terminal, contentDir, caseSlug }) {
    const loaded = await loadEdition({
      contentDir,
      audience: 'public',
      slug: caseSlug,
      thorough: true,
    });
    if (terminal.wantsJson) terminal.json(checkAsJson(terminal, loaded));
    else printCheck(terminal, loaded, contentDir);
    return loaded.faults.some(isError) ? 1 : 0;
  },
});
