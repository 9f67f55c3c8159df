// The installer's own answers, which prepare/installer.py works out when the site is built.
import packUrl from '../../generated/install.pack?url';
import { fetchPack, type Bytes } from '../shared/pack';

export interface Payload {
  /** The fingerprint of each file, by its name on the drive. */
  files: Record<string, string>;
  /** What would run, or be imported, in place of those files. */
  shadows: string[];
}

export interface Board {
  name: string;
  title: string;
  kind: 'built-in' | 'add-on' | 'homemade';
  zip: string;
  /** Beyond `common`: by the value of SNAKE_DISPLAY, or "buttons only", or "". */
  payloads: Record<string, Payload>;
}

export interface FirmwareFacts {
  title: string;
  oldest: string;
  /** The bytes that its drive is taken to hold. */
  leastDrive: number;
  /** Why the game can never run on it, if that is so. */
  obstacle: string;
  /** Why an add-on does not fit it. */
  misfits: Record<string, string>;
  /** The boards to offer. */
  boards: string[];
  /** Warnings, by the version of CircuitPython. */
  faults: Record<string, string>;
}

export interface Catalog {
  version: string;
  manifest: { name: string; format: number };
  backups: { folder: string; originals: string; later: string };
  game: { folder: string; marks: string[]; generated: string[] };
  defaultBoardFile: string;
  newestFirmware: number;
  /** The fingerprints of what any release, or this version, has under each name. */
  stock: Record<string, string[]>;
  common: Payload;
  /** The art for a screen whose size is in the settings, such as "160x128". "" has all of it. */
  art: Record<string, Payload['files']>;
  /** Examples for the owner to change, which an install never replaces. */
  starters: Payload['files'];
  languages: {
    /** The packs, in the order in which they go on a drive, and their licence. */
    files: Record<string, { print: string; size: number }>;
    folder: string;
    licence: string;
    /** By the packs that nobody asked for. */
    leftFree: number;
    cluster: number;
    signature: string;
  };
  boards: Board[];
  firmware: Record<string, FirmwareFacts>;
  unknownFirmware: FirmwareFacts;
  /** The files, by their fingerprints. A language's is added once it has been fetched. */
  contents: Map<string, Bytes>;
}

export async function loadCatalog(): Promise<Catalog> {
  const contents = await fetchPack(packUrl);
  const tables = JSON.parse(new TextDecoder().decode(contents.get('catalog.json'))) as Catalog;
  return { ...tables, contents };
}

/** Looks up a key that came from a drive, which may be called anything, such as "constructor". */
export function entry<T>(table: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
