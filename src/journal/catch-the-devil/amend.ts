import { readFileSync } from 'node:fs';
import { replaceFile } from '../safe-write.ts';
import { withKey } from '../splice.ts';

/** Sets the keys that have a value, and leaves every other byte of the file. */
export function amendFile(file: string, changes: object): void {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const bytes = given.reduce<Uint8Array>(
    (amended, [key, value]) => withKey(amended, key, value),
    readFileSync(file),
  );
  replaceFile(file, bytes);
}
