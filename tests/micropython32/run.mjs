// node run.mjs LIB FILE STATEMENT...: runs each statement on 32-bit MicroPython, with LIB's
// packages and the module FILE importable. This build collects garbage only between statements.
import fs from 'node:fs';
import path from 'node:path';
import { loadMicroPython } from '@micropython/micropython-webassembly-pyscript/micropython.mjs';

const [library, file, ...statements] = process.argv.slice(2);
const python = await loadMicroPython({ heapsize: 8 * 1024 * 1024 });

function copy(source, target) {
  if (fs.statSync(source).isDirectory()) {
    python.FS.mkdirTree(target);
    for (const name of fs.readdirSync(source)) copy(path.join(source, name), `${target}/${name}`);
  } else if (source.endsWith('.py')) {
    python.FS.writeFile(target, fs.readFileSync(source));
  }
}

copy(library, '/lib');
copy(file, `/lib/${path.basename(file)}`);
for (const statement of statements) python.runPython(statement);
