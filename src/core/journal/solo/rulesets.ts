// Finds a ruleset by name, among the bundled ones and the player's own, and reads it.

import { join } from 'pathe';
import { remembered } from '../../common/lists.ts';
import { GAMES_WITHOUT_RULESET } from '../../games/list.ts';
import { orList } from '../../games/phrases.ts';
import { BUNDLED_RULESETS } from '../../games/rulesets/names.ts';
import { simulateGame, usualRules } from '../../games/solo/odds.ts';
import type { Ruleset } from '../../games/solo/ruleset.ts';
import type { Host } from '../../host.ts';
import { type Document, readGameData, readYamlFile } from '../document.ts';
import {
  caughtFaults,
  errorAt,
  type Fault,
  FaultError,
  type Place,
  stopAt,
  stopOnErrors,
  warningAt,
} from '../fault.ts';
import { namesInFolder } from '../files.ts';
import type { Journal } from '../journal.ts';
import { nearest } from '../misspelling.ts';
import { slugOf } from '../slug.ts';
import { judgeFile } from './ruleset-file/check.ts';
import { compile } from './ruleset-file/compile.ts';
import {
  bundledLayer,
  type Layer,
  type MergedFile,
  mergeLayers,
  placeOf,
  readLayer,
} from './ruleset-file/layers.ts';

export const ownRulesetsDir = ({ contentDir }: Journal): string =>
  join(contentDir, '_rules', 'games');

/** Notepad adds .txt unasked. */
function ownFiles(journal: Journal): { stem: string; file: string }[] {
  const dir = ownRulesetsDir(journal);
  return namesInFolder(journal.host, dir).flatMap((name) => {
    const stem = /^([^._].*?)\.ya?ml(\.txt)?$/i.exec(name)?.[1];
    return stem ? { stem, file: join(dir, name) } : [];
  });
}

/** The player's own translations: each file named for a game and a language, as long-watch.fr.yaml is. */
export function ownOverlayFiles(
  journal: Journal,
): { game: string; language: string; file: string }[] {
  const files = ownFiles(journal);
  const games = [...BUNDLED_RULESETS, ...files.map(({ stem }) => slugOf(stem))];
  return files.flatMap(({ stem, file }) => {
    const [, name, tag = ''] = /^(.+)\.([a-z]{2,3}(?:[-_][a-z\d]+)*)$/i.exec(stem) ?? [];
    const language = tag.toLowerCase().replaceAll('_', '-');
    return name && games.includes(slugOf(name)) ? { game: slugOf(name), language, file } : [];
  });
}

/** The player's own ruleset files, by name. */
export function ownRulesetFiles(journal: Journal): Map<string, string> {
  const overlays = ownOverlayFiles(journal).map(({ file }) => file);
  const games = new Map<string, string>();
  for (const { stem, file } of ownFiles(journal))
    if (!overlays.includes(file) && !games.has(slugOf(stem))) games.set(slugOf(stem), file);
  return games;
}

/** A bundled game's file, or its translation's, as `NAME.fr`. */
export const bundledDocument = (host: Host, name: string): Document | undefined =>
  readGameData(host, `rulesets/${name}.yaml`);

/** Where games are looked for. With no content folder, only the bundled ones are found. */
type Source = Journal | { host: Host; contentDir?: undefined };

/** `place` is where the game was asked for. */
function documentOf(source: Source, name: string, place: Place = {}): Document {
  const slug = slugOf(name);
  const bundled = BUNDLED_RULESETS.includes(slug) && bundledDocument(source.host, slug);
  if (bundled) return bundled;
  const own = source.contentDir === undefined ? undefined : ownRulesetFiles(source);
  const file = own?.get(slug);
  if (file) return readYamlFile(source.host, file);
  const known = [...new Set([...BUNDLED_RULESETS, ...(own?.keys() ?? [])])];
  const near = nearest(name, known);
  const fix = near ? `Did you mean "${near}"?` : `Use ${orList(known)}.`;
  throw stopAt(place, `There is no game called "${name}".`, fix);
}

function layersFrom(source: Source, document: Document, read = readLayer): Layer[] {
  const layers = [read(document)];
  for (let last = layers[0] as Layer; last.file.extends; layers.push(last)) {
    const place = placeOf(last, ['extends']);
    const extended = documentOf(source, last.file.extends, place);
    if (layers.some((layer) => layer.document.file === extended.file)) {
      const loop = layers.map((layer) => layer.file.extends).join(', which extends ');
      const cause = `These games extend each other in a loop: this one extends ${loop}.`;
      const fix = 'Let one of them extend "wretched", or nothing.';
      throw stopAt(placeOf(layers[0] as Layer, ['extends']), cause, fix);
    }
    last = read(extended);
  }
  return layers;
}

/** A game, and then each one that it extends. */
export type Lineage = { name: string; layer: Layer }[];

export function lineageOf(journal: Journal, name: string): Lineage {
  const layers = layersFrom(journal, documentOf(journal, name));
  return layers.map((layer, at) => ({ name: slugOf(layers[at - 1]?.file.extends ?? name), layer }));
}

export interface ReadRuleset {
  ruleset: Ruleset;
  /** The file with all that it extends merged in. */
  merged: MergedFile;
  layer: Layer;
}

/** Throws a `FaultError` that lists what is wrong. It plays no game, so it is quick. */
export function readRuleset(source: Source, document: Document, name: string): ReadRuleset {
  const layers = layersFrom(source, document);
  const layer = layers[0] as Layer;
  const merged = mergeLayers(layers);
  // A slip under a rank or a suit is found once for each of its cards.
  const faults = new Map(
    [...judgeFile(merged)].map(({ at, cause, fix }) => {
      const place = placeOf(layer, at);
      return [`${place.line} ${cause}`, errorAt(place, cause, fix)];
    }),
  );
  if (faults.size > 0) throw new FaultError(...faults.values());
  return { ruleset: compile(merged.copyOf ?? name, merged), merged, layer };
}

const bundledRulesets = new Map<string, Ruleset>();

/** It looks for no faults, which would be an eighth of a turn's time. */
export const bundledRuleset = (host: Host, name: string): Ruleset =>
  remembered(bundledRulesets, name, () =>
    compile(name, mergeLayers(layersFrom({ host }, documentOf({ host }, name), bundledLayer))),
  );

const TRIAL_GAMES = 100;

/** Plays some games, since no reading of the rules could tell as surely whether they end. */
function faultsInPlay({ ruleset, layer }: ReadRuleset): Fault[] {
  // In a prompt game the player may always say that it is over.
  if (ruleset.system) return [];
  const { endless } = simulateGame(ruleset, usualRules(ruleset), TRIAL_GAMES);
  if (endless === 0) return [];
  const place = placeOf(layer, ['endings']);
  const fix =
    'Let cards pull from the tower, put a set on display or bring an ending, or name one as "emptyDeck".';
  return endless === 1
    ? [errorAt(place, 'This game can never end.', fix)]
    : [warningAt(place, `About ${Math.ceil(endless * 100)}% of its games never end.`, fix)];
}

/** A game that is fit to be opened, and any warnings about it. Throws a `FaultError` otherwise. */
export function openRuleset(journal: Journal, name: string): ReadRuleset & { warnings: Fault[] } {
  const slug = slugOf(name);
  const read = readRuleset(journal, documentOf(journal, name), slug);
  const faults = BUNDLED_RULESETS.includes(slug) ? [] : faultsInPlay(read);
  stopOnErrors(faults);
  // A case's copy may have been saved here to start a new game from.
  return { ...read, ruleset: { ...read.ruleset, name: slug }, warnings: faults };
}

export const findRuleset = (journal: Journal, name: string): Ruleset =>
  BUNDLED_RULESETS.includes(name)
    ? bundledRuleset(journal.host, name)
    : openRuleset(journal, name).ruleset;

/** The player's own games that are fit to be opened, and what is wrong in any of them. */
export function readOwnRulesets(journal: Journal): {
  rulesets: { ruleset: Ruleset; file: string }[];
  faults: Fault[];
} {
  const rulesets = [];
  const faults: Fault[] = [];
  for (const [name, file] of ownRulesetFiles(journal)) {
    if ([...BUNDLED_RULESETS, ...GAMES_WITHOUT_RULESET].includes(name)) {
      const cause = `"${name}" is a game that comes with Casefile, so this file is not used.`;
      faults.push(warningAt({ file }, cause, 'Give the file another name.'));
      continue;
    }
    try {
      const { ruleset, warnings } = openRuleset(journal, name);
      rulesets.push({ ruleset, file });
      faults.push(...warnings);
    } catch (error) {
      faults.push(...caughtFaults(error));
    }
  }
  // A fault in one game is met again in each that extends it.
  return {
    rulesets,
    faults: [...new Map(faults.map((one) => [JSON.stringify(one), one])).values()],
  };
}
