// Usage: node package.mjs SERVER TARGET OUTPUT
// Makes the .vsix for vsce's TARGET, such as linux-x64, as or in OUTPUT. SERVER is a folder where
// CMake has installed the component `server`.

import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import * as esbuild from 'esbuild';

const [server, target, output] = process.argv.slice(2);
if (!server || !target || !output) throw new Error('usage: node package.mjs SERVER TARGET OUTPUT');
for (const name of ['spelld', 'spelld-clangd']) {
  const program = path.join(server, 'bin', target.startsWith('win32') ? `${name}.exe` : name);
  if (!fs.existsSync(program)) throw new Error(`${target} needs ${program}`);
}
const source = path.dirname(import.meta.dirname);
const stage = fs.mkdtempSync(path.join(os.tmpdir(), 'spelld-vsix-'));

try {
  const { metafile } = await esbuild.build({
    absWorkingDir: source,
    entryPoints: ['src/extension.ts'],
    outfile: path.join(stage, 'extension.js'),
    bundle: true,
    minify: true,
    metafile: true,
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
  });
  for (const name of ['package.json', 'README.md', '../../LICENSE'])
    fs.copyFileSync(path.join(source, name), path.join(stage, path.basename(name)));
  fs.cpSync(server, path.join(stage, 'server'), { recursive: true, dereference: true });
  copyLicenses(Object.keys(metafile.inputs));
  fs.writeFileSync(path.join(stage, '.vscodeignore'), '');
  await createVSIX({
    cwd: stage,
    packagePath: path.resolve(output),
    target,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
} finally {
  fs.rmSync(stage, { recursive: true });
}

/** @param {string[]} inputs The bundled files, of which each npm package gives its licence. */
function copyLicenses(inputs) {
  const folders = inputs.flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  for (const folder of new Set(folders)) {
    const license = fs
      .readdirSync(path.join(source, folder))
      .find((name) => /^licen[cs]e/i.test(name));
    if (!license) throw new Error(`${folder} has no licence file`);
    const copy = path.join(stage, 'licenses', `${path.basename(folder)}.txt`);
    fs.cpSync(path.join(source, folder, license), copy);
  }
}
