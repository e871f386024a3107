import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Call, defineCommand, type Flags, refuseFlags } from '../command.ts';
import { findDestination } from '../deploy/destination.ts';
import { Git, withoutSecrets } from '../deploy/git.ts';
import { domainAddress, pagesAddress } from '../deploy/pages-address.ts';
import { SiteBranch } from '../deploy/site-branch.ts';
import { showWhatGoesOut } from '../deploy/summary.ts';
import { writeWorkflow } from '../deploy/workflow.ts';
import { MANIFEST } from '../output-folder.ts';
import { baseOf, urlOf } from '../publishing/address.ts';
import { BUILD_FLAGS, buildInto } from '../publishing/build-site.ts';
import { newRunFolder, removeRunFolder } from '../publishing/with-run.ts';
import { askYesNo } from '../terminal/ask.ts';

const { out: _, ...SITE_FLAGS } = BUILD_FLAGS;
const PUSH_FLAGS = {
  remote: {
    kind: 'text',
    value: 'REMOTE',
    help: 'A git remote’s name or address (default: origin)',
  },
  branch: { kind: 'text', value: 'NAME', help: 'The branch for the site (default: gh-pages)' },
  ...SITE_FLAGS,
  'dry-run': { kind: 'switch', help: 'Show what would go out, and push nothing' },
} as const satisfies Flags;

async function deploy(call: Call<typeof PUSH_FLAGS>, scratch: string): Promise<void> {
  const { terminal, projectDir, flags } = call;
  const { bold } = terminal.style;
  const given = { url: urlOf(flags.url), base: baseOf(flags.base), books: !flags['no-books'] };
  const project = new Git(projectDir, {
    ...terminal.surroundings.env,
    ...(!terminal.interactive && { GIT_TERMINAL_PROMPT: '0' }),
  });
  const to = findDestination(project, flags.remote ?? 'origin', flags.branch ?? 'gh-pages');
  const branch = new SiteBranch(project, join(scratch, 'git'), to);

  const onGitHub = to.urls.map(pagesAddress).find(Boolean);
  const hosted = domainAddress(branch.cname) ?? onGitHub;
  const site = join(scratch, 'site');
  const options = { ...given, fallbackUrl: hosted, byGit: true, needsCase: !branch.tip };
  const built = await buildInto(call, site, options);
  rmSync(join(site, MANIFEST));
  const changes = branch.stage(site);
  const url = given.url ?? built.edition.site.url ?? hosted;
  const address = url && new URL(built.base, url).href;
  if (changes.changed.length + changes.removed.length === 0) {
    terminal.say(`\nThe published site is up to date${address ? `: ${address}` : '.'}`);
    return;
  }

  showWhatGoesOut(call, built, branch, changes);
  terminal.print('', `To the branch ${bold(to.branch)} of ${withoutSecrets(to.pushUrl)}`);
  if (address) terminal.print(`To be read at ${bold(address)}`);
  else
    terminal.say(
      `Its address is not known, so it is built for ${built.base}. Give --url, or url in site.yaml.`,
    );
  if (hosted && address !== hosted) {
    terminal.say(`That is your own setting. Going by the remote alone, it would be ${hosted}.`);
  }
  if (
    flags['dry-run'] ||
    (terminal.interactive && !(await askYesNo(terminal, 'Publish it?', true)))
  ) {
    terminal.say('\nNothing was published.');
    return;
  }

  branch.push();
  terminal.say(`\n${bold('Published.')}`);
  if (onGitHub && !branch.tip) {
    terminal.say(
      `If the site is not there in a few minutes, open the repository's Settings > Pages on GitHub, and choose the branch ${to.branch}.`,
    );
  }
}

export default defineCommand({
  flags: {
    ...PUSH_FLAGS,
    workflow: { kind: 'switch', help: 'Push nothing, and write a GitHub Pages workflow instead' },
  },
  examples: ['deploy', 'deploy --remote https://github.com/you/case-files.git --dry-run'],

  async run(call) {
    if (call.flags.workflow) {
      refuseFlags(call.flags, PUSH_FLAGS, 'does not go with --workflow');
      return writeWorkflow(call);
    }
    const scratch = newRunFolder(call.projectDir);
    try {
      await deploy(call, scratch);
    } finally {
      removeRunFolder(scratch);
    }
  },
});
