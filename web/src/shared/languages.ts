// The game's packs of languages, each a download of its own, and which one the visitor reads.
import { fetchBytes, type Bytes } from './pack';

const GENERATED = '../../generated/';
const URLS = import.meta.glob<string>('../../generated/languages/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** Returns the name of a language's pack on a drive. */
export function packName(code: string): string {
  return `languages/${code}.bin`;
}

/** Returns the code of the browser's first language that the game has, or "" for English. */
export function browserLanguage(): string {
  const asked = navigator.languages.flatMap((tag) => {
    const parts = tag.toLowerCase().split('-');
    return [parts.join('_'), parts[0] ?? ''];
  });
  const code = asked.find((each) => each === 'en' || GENERATED + packName(each) in URLS);
  return !code || code === 'en' ? '' : code;
}

/** Returns a file of a drive's languages folder, or nothing if it cannot be had just now. */
export async function fetchLanguageFile(name: string): Promise<Bytes | undefined> {
  const url = URLS[GENERATED + name];
  return url ? fetchBytes(url).catch(() => undefined) : undefined;
}
