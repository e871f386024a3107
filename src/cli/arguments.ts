import { parseArgs } from 'node:util';
import { closest, distance } from 'fastest-levenshtein';
import {
  COMMON_FLAGS,
  type Command,
  chosen,
  type Flag,
  type Flags,
  type FlagValues,
  WrongCall,
} from './command.ts';

export interface Parsed {
  args: string[];
  flags: FlagValues<Flags> & FlagValues<typeof COMMON_FLAGS>;
}

const POWERSHELL =
  'In PowerShell, npm can swallow flags: type npm.cmd in place of npm, and keep the -- before them.';
const SHORT_FORMS: Record<string, { short: string }> = {
  help: { short: 'h' },
  yes: { short: 'y' },
};
const NPM_OWN = new Set(['yes', 'json']);

export function didYouMean(word: string, known: readonly string[], prefix = ''): string {
  const nearest = known.length > 0 ? closest(word, known) : undefined;
  return nearest && distance(word, nearest) <= 2 ? ` Did you mean ${prefix}${nearest}?` : '';
}

function readValue(name: string, flag: Flag, typed: string[]): FlagValues<Flags>[string] {
  const last = typed.at(-1);
  if (flag.kind === 'switch') return last !== undefined;
  if (last === undefined) return undefined;
  switch (flag.kind) {
    case 'text':
      return last;
    case 'texts':
      return typed;
    case 'list':
      return typed.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
    case 'choice':
      return chosen(`--${name}`, flag.choices, last);
    case 'number': {
      const number = /^[-+]?\d+$/.test(last) ? Number(last) : Number.NaN;
      if (number >= flag.min && number <= flag.max) return number;
      throw new WrongCall(
        `--${name} takes a whole number from ${flag.min} to ${flag.max}, not "${last}".`,
      );
    }
  }
}

/** npm passes on a flag that it took for its own as a variable, and its value as a stray word. */
function refuseSwallowed(flags: Flags, env: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(flags)) {
    const variable = `npm_config_${name.replace(/^no-/, '').replaceAll('-', '_')}`;
    if (!NPM_OWN.has(name) && env[variable] !== undefined) {
      throw new WrongCall(`npm kept --${name} for itself, so nothing was done. ${POWERSHELL}`);
    }
  }
}

function readArguments(command: Command, typed: string[]): string[] {
  const wanted = command.arguments ?? [];
  const stray = typed[wanted.length];
  if (stray !== undefined) {
    throw new WrongCall(
      `"${stray}" was not expected here, so nothing was done. Put quotes round a value that has spaces in it. ${POWERSHELL}`,
    );
  }
  const missing = wanted.slice(typed.length).find((argument) => argument.required);
  if (missing) throw new WrongCall(`${missing.name} is missing. ${missing.help}.`);
  return typed.map((value, index) => {
    const argument = wanted[index];
    return argument?.choices ? chosen(argument.name, argument.choices, value) : value;
  });
}

export function parseCall(command: Command, argv: string[], env: NodeJS.ProcessEnv): Parsed {
  const known: Flags = { ...command.flags, ...COMMON_FLAGS };
  const options = Object.fromEntries(
    Object.entries(known).map(([name, { kind }]) => [
      name,
      {
        type: kind === 'switch' ? ('boolean' as const) : ('string' as const),
        ...SHORT_FORMS[name],
      },
    ]),
  );
  const { tokens, positionals } = parseArgs({ args: argv, options, strict: false, tokens: true });
  const typed = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(known, name)) {
      throw new WrongCall(
        `There is no flag ${rawName}.${didYouMean(name, Object.keys(known), '--')}`,
      );
    }
    if (known[name]?.kind === 'switch') {
      if (value !== undefined) throw new WrongCall(`${rawName} takes no value.`);
    } else if (value === undefined || (!inlineValue && value.startsWith('--'))) {
      throw new WrongCall(`${rawName} needs a value after it.`);
    }
    typed.set(name, [...(typed.get(name) ?? []), value ?? '']);
  }
  const flags = Object.fromEntries(
    Object.entries(known).map(([name, flag]) => [
      name,
      readValue(name, flag, typed.get(name) ?? []),
    ]),
  ) as Parsed['flags'];
  if (flags.help) return { args: [], flags };
  refuseSwallowed(known, env);
  const args = readArguments(command, positionals);
  for (const [name, flag] of Object.entries(known))
    if ('read' in flag && flags[name] !== undefined)
      Object.assign(flags, { [name]: flag.read?.(flags[name] as never, `--${name}`) });
  return { args, flags };
}
