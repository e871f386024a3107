import { SECRET_KINDS, type Secret } from '../../../games/catch-the-devil/log.ts';
import { secretText } from '../../../games/catch-the-devil/telling.ts';
import { orList } from '../../../games/phrases.ts';
import type { Game } from '../../../play/catch-the-devil/game.ts';
import {
  type Part,
  pickReveal,
  revealSecrets,
  secretsIn,
  secretsNamed,
} from '../../../play/catch-the-devil/reveal.ts';
import { defineCommand, JSON_FLAG, WrongCall } from '../../command.ts';
import { recordOne } from '../perform.ts';

const PARTS = [...SECRET_KINDS, 'all'];

function secretsMeant(game: Game, part: Part, which?: string): Secret[] {
  const named = secretsNamed(game, part, which);
  if (named) return named;
  const list = secretsIn(game, part).map(
    (secret, at) => `  ${at + 1}. ${secret.text ?? secretText(secret)}`,
  );
  throw new WrongCall([`After "${part}", say which by its number, or "all":`, ...list].join('\n'));
}

export default defineCommand({
  arguments: [
    { name: 'PART', help: 'A part of the Rot, a note, or all of the Rot', choices: PARTS },
    { name: 'WHICH', help: 'Its number, or all, when there are several' },
  ],
  flags: { json: JSON_FLAG },
  examples: ['reveal goal', 'reveal asset 2', 'reveal note 1', 'reveal all'],
  async run(call) {
    const [part, which] = call.args as [Part?, string?];
    if (!part && !call.terminal.interactive) {
      throw new WrongCall(`Say what to reveal: ${orList(PARTS)}.`);
    }
    await recordOne(call, (game) =>
      part ? revealSecrets(game, secretsMeant(game, part, which?.toLowerCase())) : pickReveal(game),
    );
  },
});
