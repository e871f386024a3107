import { Hono } from 'hono';
import { WARNING } from '../../core/games/catch-the-devil/wording.ts';
import { ENGLISH } from '../../core/language/english.ts';
import { GAME_TO_OPEN } from '../../core/play/catch-the-devil/opening.ts';
import { GAME_TITLES } from '../../core/play/games.ts';
import { ask } from '../../core/play/script.ts';
import type { CaseEnv, GameRoutes, Offer } from '../routes/context.ts';
import { flowRoutes } from '../routes/flow-routes.ts';

/** Loaded by the first request for a table, since the app's first move must not wait for it. */
let atTable: typeof import('./at-table.ts');

const api = new Hono<CaseEnv>()
  .use(async (_, next) => {
    atTable ??= await import('./at-table.ts');
    await next();
  })
  .get('/table', (c) => c.json(atTable.tableOf(c)))
  .route(
    '/act',
    flowRoutes(
      (c) => atTable.flowOf(c),
      (progress, c) => atTable.actionView(progress, c),
    ),
  );

const screen = new Hono<CaseEnv>().get('/table', async (c) => {
  const { playersTable } = await import('./players-table.ts');
  return c.json(await playersTable(c.var.desk, c.var.kase.slug));
});

const offer: Offer = {
  name: GAME_TO_OPEN.name,
  title: GAME_TITLES['catch-the-devil'],
  look: 'report',
  summary: 'A game of horror for a GM and a table of players.',
  warning: WARNING,
  // The first message takes tens of milliseconds, which the desk's start need not wait for.
  get credits() {
    return [ENGLISH.say('devil.credit')];
  },
};

export default {
  look: () => offer.look,
  offers: () => [offer],
  toOpen: () => ({
    ...GAME_TO_OPEN,
    // A case that is open already has nothing left to ask, and a page may write only on a reply.
    *setUp(decided, chance, existing) {
      if (existing)
        yield* ask({ key: 'begin', text: 'Add it to the case', kind: 'go', default: true });
      return yield* GAME_TO_OPEN.setUp(decided, chance, existing);
    },
  }),
  api,
  screen,
} satisfies GameRoutes;
