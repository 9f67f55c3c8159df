"""A CIRCUITPY drive for the site. Headless Chromium has no folder picker, so the page is handed a
folder of the browser's own file system, through the same interface as a real drive."""

import base64

from support.drives import put

PICKER = """
window.showDirectoryPicker = async () =>
  (await navigator.storage.getDirectory()).getDirectoryHandle('drive', {create: true});
window.written = [];
window.writesLeft = Infinity;
const create = FileSystemFileHandle.prototype.createWritable;
FileSystemFileHandle.prototype.createWritable = function () {
  if (writesLeft-- <= 0) throw new DOMException('Unplugged', 'InvalidStateError');
  written.push(this.name);
  return create.call(this);
};
"""
_FILL = """async (files) => {
  const root = await navigator.storage.getDirectory();
  await root.removeEntry('drive', {recursive: true}).catch(() => {});
  for (const [name, data] of Object.entries(files)) {
    const parts = name.split('/'), leaf = parts.pop();
    let folder = await showDirectoryPicker();
    for (const part of parts) folder = await folder.getDirectoryHandle(part, {create: true});
    const writer = await (await folder.getFileHandle(leaf, {create: true})).createWritable();
    await writer.write(Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)));
    await writer.close();
  }
  written = [];
}"""
_READ = """async () => {
  const found = {};
  async function walk(folder, path) {
    for await (const [name, handle] of folder) {
      found[path + name] = null;
      if (handle.kind === 'directory') await walk(handle, `${path}${name}/`);
      else {
        const bytes = new Uint8Array(await (await handle.getFile()).arrayBuffer());
        found[path + name] = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
      }
    }
  }
  await walk(await showDirectoryPicker(), '');
  return found;
}"""


def fill(tab, files):
    """Make the drive hold these files, given as text or bytes, and nothing else."""
    raw = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    tab.page.evaluate(_FILL, {name: base64.b64encode(data).decode() for name, data in raw.items()})


def contents(tab):
    """Return every file's bytes by name, and None for every folder."""
    found = tab.page.evaluate(_READ)
    return {name: None if data is None else base64.b64decode(data) for name, data in found.items()}


def copy_out(tab, folder):
    """Copy the drive to a folder of this computer, for the commands to work on."""
    found = contents(tab)
    put(folder, {name: data for name, data in found.items() if data is not None})
    for name in (name for name, data in found.items() if data is None):
        (folder / name).mkdir(parents=True, exist_ok=True)
    return folder


def install(tab, button="Install on CIRCUITPY"):
    """Press the button, and return what the page says once it has finished."""
    tab.click(button)
    tab.page.locator("#installer:not([aria-busy=true])").wait_for(timeout=90_000)
    return tab.page.locator("#outcome").inner_text()
