// A folder that the visitor has opened. Names are relative to it, with forward slashes.
import { areEqual } from '../shared/bytes';
import type { Bytes } from '../shared/pack';
import { Refusal } from '../shared/refusal';

export const CAN_OPEN_FOLDERS = 'showDirectoryPicker' in window;
export const BOOT_OUT = 'boot_out.txt';
const SWAP = '.crswap'; // the browser stages a write under this ending

function isAbsent(error: unknown): boolean {
  return (
    error instanceof DOMException && ['NotFoundError', 'TypeMismatchError'].includes(error.name)
  );
}

async function unlessAbsent<T>(attempt: Promise<T>): Promise<T | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw error;
  }
}

function split(name: string): [folder: string, leaf: string] {
  const slash = name.lastIndexOf('/');
  return [name.slice(0, Math.max(0, slash)), name.slice(slash + 1)];
}

/** Returns the folders that a name lies in, innermost first. */
export function foldersAbove(name: string): string[] {
  const [folder] = split(name);
  return folder ? [folder, ...foldersAbove(folder)] : [];
}

/** Says what a failed write means. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError')
    return 'The drive is full. Delete some files and empty its trash.';
  if (name === 'NoModificationAllowedError' || name === 'NotAllowedError') {
    return 'The drive is read-only. Eject the board and plug it in again.';
  }
  return `Check that the board is plugged in and has free space (${String(error)}).`;
}

export class Drive {
  // Each look-up is slow on a real drive.
  private readonly folders = new Map<string, FileSystemDirectoryHandle>();

  private constructor(private readonly root: FileSystemDirectoryHandle) {}

  /** Asks for the drive, and refuses any other folder. Returns nothing if none is chosen. */
  static async choose(): Promise<Drive | undefined> {
    let drive: Drive;
    try {
      drive = new Drive(await showDirectoryPicker({ id: 'circuitpy', mode: 'readwrite' }));
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return undefined;
      throw error;
    }
    if (await drive.isFile(BOOT_OUT)) return drive;
    throw new Refusal(
      (await drive.isFile('INFO_UF2.TXT'))
        ? 'That is a board in bootloader mode. Reset it with no button held, or first put CircuitPython on it.'
        : `That folder has no ${BOOT_OUT}. Choose the CIRCUITPY drive itself; if it is that, reset the board first.`,
    );
  }

  async isFile(name: string): Promise<boolean> {
    return Boolean(await unlessAbsent(this.file(name)));
  }

  async isFolder(name: string): Promise<boolean> {
    return Boolean(await unlessAbsent(this.folder(name)));
  }

  /** Returns those of many names that are on the drive, in any case, listing each folder once. */
  async present(names: Iterable<string>): Promise<string[]> {
    const listings = new Map<string, string[]>();
    const found = [];
    for (const name of names) {
      const [folder, leaf] = split(name);
      if (!listings.has(folder)) {
        const leaves = [];
        for await (const [each] of (await unlessAbsent(this.folder(folder))) ?? [])
          leaves.push(each.toLowerCase());
        listings.set(folder, leaves);
      }
      if (listings.get(folder)?.includes(leaf.toLowerCase())) found.push(name);
    }
    return found;
  }

  async read(name: string): Promise<Bytes | undefined> {
    const file = await (await unlessAbsent(this.file(name)))?.getFile();
    return file && new Uint8Array(await file.arrayBuffer());
  }

  /** Returns the files in a folder and below it, but for the `._` ones that macOS adds. */
  async filesUnder(name: string): Promise<string[]> {
    const found: string[] = [];
    for await (const [leaf, { kind }] of (await unlessAbsent(this.folder(name))) ?? []) {
      if (kind === 'directory') found.push(...(await this.filesUnder(`${name}/${leaf}`)));
      else if (!leaf.startsWith('._') && !leaf.endsWith(SWAP)) found.push(`${name}/${leaf}`);
    }
    return found.sort();
  }

  /** Returns the size of every file in a folder and below it, hidden ones too. */
  async sizes(name = ''): Promise<Map<string, number>> {
    const found = new Map<string, number>();
    for await (const [leaf, handle] of await this.folder(name)) {
      const inner = name ? `${name}/${leaf}` : leaf;
      if (handle.kind === 'file') found.set(inner, (await handle.getFile()).size);
      else {
        // Windows keeps a folder here that nobody may open.
        const inside = await this.sizes(inner).catch(() => []);
        for (const [each, size] of inside) found.set(each, size);
      }
    }
    return found;
  }

  /** Cut short, it leaves the old content, or an empty file if there was none. */
  async write(name: string, content: Bytes): Promise<void> {
    const [folder, leaf] = split(name);
    await this.remove(name + SWAP);
    const writer = await (await this.file(name, true)).createWritable();
    await writer.write(content);
    await writer.close();
    // On a drive this small, macOS's companion to each file would take more than the game.
    await this.remove(`${folder && `${folder}/`}._${leaf}`);
    if (!areEqual(content, (await this.read(name)) ?? new Uint8Array())) {
      throw new Refusal(`${name} read back wrongly. Try another USB cable.`);
    }
  }

  async remove(name: string): Promise<void> {
    const [folder, leaf] = split(name);
    await unlessAbsent(this.folder(folder).then((parent) => parent.removeEntry(leaf)));
  }

  /** Removes a folder if it holds no files. Python would import it in place of a module. */
  async prune(name: string): Promise<void> {
    if (!(await this.isFolder(name)) || (await this.filesUnder(name)).length) return;
    const [folder, leaf] = split(name);
    await (await this.folder(folder)).removeEntry(leaf, { recursive: true });
    this.folders.clear();
  }

  private async folder(name: string, create = false): Promise<FileSystemDirectoryHandle> {
    const known = name ? this.folders.get(name) : this.root;
    if (known) return known;
    const [above, leaf] = split(name);
    const folder = await (await this.folder(above, create)).getDirectoryHandle(leaf, { create });
    this.folders.set(name, folder);
    return folder;
  }

  private async file(name: string, create = false): Promise<FileSystemFileHandle> {
    const [folder, leaf] = split(name);
    return (await this.folder(folder, create)).getFileHandle(leaf, { create });
  }
}
