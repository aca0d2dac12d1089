// Packages the extension from the build folder in SPELLD_BUILD, and uses it in a real VS Code.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { after, before, test } from 'node:test';
import { createVSIX } from '@vscode/vsce';
import * as esbuild from 'esbuild';
import { eventually, installExtension, startWorkbench, USER_SETTINGS } from './workbench.mjs';

const here = import.meta.dirname;
const build = path.resolve(process.env.SPELLD_BUILD ?? `${here}/../../../build`);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'spelld-vscode-'));
const extensions = `${scratch}/extensions`;
const SAMPLE = fs.readFileSync(`${here}/../../../tests/editors/sample.txt`, 'utf8');
const LENIENT = { dependencies: false, allowMissingRepository: true, skipLicense: true };

before(async () => {
  const server = `${scratch}/server`;
  const target = `${process.platform}-${process.arch}`;
  execFileSync('cmake', [
    '--install',
    build,
    '--strip',
    '--component',
    'server',
    '--prefix',
    server,
  ]);
  execFileSync('node', [
    `${here}/../scripts/package.mjs`,
    server,
    target,
    `${scratch}/spelld.vsix`,
  ]);
  installExtension(scratch, extensions, `${scratch}/spelld.vsix`);
  installExtension(scratch, extensions, await packageClangdExtension());
});
after(() => fs.rmSync(scratch, { recursive: true, maxRetries: 5 }));

test('alone', async (t) => {
  const project = await openProject(t, { 'clangd.path': 'clangd' });
  const { editor, read } = project;
  await fixAndAddWord(project);

  // With the built-in TypeScript server, which renames one of the two variables.
  await editor.open('sizes.js');
  await editor.expectMistakes(4);
  // Only that server finds the unused variable, so it is running once that is marked.
  await editor.page.locator('.squiggly-inline-unnecessary').first().waitFor();
  await editor.goTo(1, 28);
  await editor.quickFix("Rename 'maxLenght' to 'maxLength'");
  await editor.answer('export const twice', 'Replace everywhere');
  await eventually(() => assert.equal(read('sizes.js').match(/maxLength/g)?.length, 4));

  await editor.runCommand('spelld: Restart Server');
  await editor.open('notes.md');
  await editor.expectMistakes(1);
  await editor.runCommand('spelld: Fix All Safe');
  await eventually(() => assert.equal(read('notes.md'), 'This is definitely a note.\n'));
  await editor.runCommand('spelld: Show Log');
  await editor.page
    .locator('.view-line', { hasText: /notes.md\shas\sthe\slanguage/ })
    .first()
    .waitFor();
});

test("the workspace's list stays true", async (t) => {
  const cells = [{ cell_type: 'markdown', metadata: {}, source: ['It occured twice.'] }];
  const notebook = JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 2 }, null, 1);
  const { editor, folder } = await openProject(t, {}, { 'book.ipynb': notebook });
  const expectListed = (/** @type {string} */ word, /** @type {number} */ count) =>
    eventually(async () => assert.equal(await editor.problemsWith(word).count(), count));
  fs.rmSync(`${folder}/sizes.js`);
  fs.rmSync(`${folder}/main.cpp`);
  await editor.expectMistakes(0);
  await editor.runCommand('spelld: Check Workspace');
  await expectListed('definately', 1);

  await editor.open('notes.md');
  await editor.expectMistakes(1);
  await editor.runCommand('View: Close All Editors');
  await editor.expectMistakes(0);
  await expectListed('definately', 1);
  fs.writeFileSync(`${folder}/notes.md`, 'This is a seperate note.\n');
  await expectListed('definately', 0);
  await expectListed('seperate', 1);

  // The cell's own entry has a place in the cell, and not one in the notebook's file.
  await editor.page.locator('.explorer-item', { hasText: 'book.ipynb' }).dblclick();
  await editor.problemsWith(/occured.*Ln 1,/).waitFor();
  await expectListed('occured', 1);

  fs.writeFileSync(`${folder}/.vscode/settings.json`, '{"spelld.severity": "hint"}');
  await expectListed('seperate', 0);
  await editor.runCommand('spelld: Check Workspace');
  await editor.page.locator('.notification-toast', { hasText: 'severity is "hint"' }).waitFor();
  fs.writeFileSync(`${folder}/.vscode/settings.json`, '{}');
  await expectListed('seperate', 1);
  fs.writeFileSync(`${folder}/.vscode/settings.json`, '{"spelld.enable": false}');
  await expectListed('seperate', 0);
});

test("renames that TypeScript's server would leave half done", async (t) => {
  // That server keeps the old name as an alias, in imports, re-exports and shorthand properties.
  const files = {
    'tsconfig.json': '{"compilerOptions": {"module": "nodenext", "outDir": "out", "types": []}}',
    'inbox.ts': "export function recieveMessage() {\n  return 'hello';\n}\n",
    'index.ts': "export { recieveMessage } from './inbox';\n",
    'seperator.ts': 'export const days = 7;\n',
    'app.ts':
      "import { recieveMessage } from './index';\n" +
      "import { days } from './seperator';\n" +
      'const handlers = { recieveMessage };\n' +
      'export const run = (unused?: number) => handlers.recieveMessage() + days;\n',
  };
  const { editor, read, folder } = await openProject(t, {}, files);
  await editor.open('app.ts');
  await editor.page.locator('.squiggly-inline-unnecessary').first().waitFor();
  await editor.goTo(1, 12);
  await editor.quickFix("Rename 'recieveMessage' to 'receiveMessage'");
  await editor.answer("language server's rename", 'Replace everywhere');
  for (const name of /** @type {const} */ (['inbox.ts', 'index.ts', 'app.ts']))
    await eventually(() => assert.equal(read(name), files[name].replaceAll('recieve', 'receive')));

  await editor.goTo(2, 28);
  await editor.quickFix("Change to 'separator'");
  await editor.answer('separator.ts', /Replace everywhere|Rename anyway/);
  await eventually(() => assert.match(read('app.ts'), /'.\/separator'/));
  await eventually(() => assert.ok(!fs.existsSync(`${folder}/seperator.ts`)));

  execFileSync('node', [`${here}/../node_modules/typescript/bin/tsc`, '--project', folder]);
  const script = `require(${JSON.stringify(`${folder}/out/app.js`)}).run()`;
  assert.equal(execFileSync('node', ['--print', script], { encoding: 'utf8' }), 'hello7\n');
});

test('beside spelld-clangd', async (t) => {
  const project = await openProject(t, { 'clangd.path': `${build}/spelld-clangd` });
  await fixAndAddWord(project);
  await project.editor.page.locator('.squiggly-error').first().waitFor();

  await project.editor.open('notes.md');
  await project.editor.expectMistakes(1);
  await project.editor.goTo(1, 10);
  await project.editor.runCommand('spelld: Add Word to Your Words');
  await project.editor.expectMistakes(0);
});

test('an untrusted workspace cannot choose the program', async (t) => {
  const files = { '.vscode/settings.json': '{"spelld.path": "/bin/false"}' };
  const { editor } = await openProject(t, {}, files, false);
  await editor.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
  await editor.open('notes.md');
  await editor.expectMistakes(1);
});

test("leaves a workspace's own clangd.path alone", async (t) => {
  const files = { '.vscode/settings.json': '{"clangd.path": "clangd"}' };
  const { editor, read } = await openProject(t, {}, files);
  await editor.open('main.cpp');
  await editor.expectMistakes(2);
  await editor.runCommand('spelld: Use spelld-clangd');
  await editor.page.getByText('This workspace sets clangd.path').first().waitFor();
  assert.equal(read('.vscode/settings.json'), files['.vscode/settings.json']);
  assert.doesNotMatch(read(`../${USER_SETTINGS}`), /clangd/);
});

// Last, since it updates the extension.
test('offers its own spelld-clangd, keeps it through an update, and undoes that', async (t) => {
  const ownClangd = `${scratch}/own clangd`;
  const script = '#!/bin/sh\necho "$(readlink /proc/$PPID/exe) $*" >>"$0.log"\nexec clangd "$@"\n';
  fs.writeFileSync(ownClangd, script, { mode: 0o755 });
  const lastStart = () => fs.readFileSync(`${ownClangd}.log`, 'utf8').split('\n').at(-2) ?? '';
  const own = { 'clangd.path': ownClangd, 'clangd.arguments': ['--log=error'] };
  const project = await openProject(t, own);
  const { editor, folder } = project;
  const clangdSettings = () => {
    const all = Object.entries(JSON.parse(project.read(`../${USER_SETTINGS}`)));
    return Object.fromEntries(all.filter(([key]) => key.startsWith('clangd.')));
  };
  const toast = (/** @type {string} */ hasText) =>
    editor.page.locator('.notification-toast', { hasText });

  await editor.open('main.cpp');
  await toast('Run clangd through').waitFor();
  assert.deepEqual(clangdSettings(), own);
  await toast('Run clangd through').getByRole('button', { name: 'Use spelld-clangd' }).click();
  await toast('now runs through').waitFor();
  const proxied = clangdSettings();
  assert.deepEqual(proxied['clangd.arguments'], ['--log=error', `--spelld-clangd=${ownClangd}`]);
  await eventually(() => assert.match(lastStart(), /globalStorage.* --log=error/));
  await fixAndAddWord(project);

  await updateExtension('99.0.0');
  // Before the reload, since the explorer misses a file that is written while its watcher starts.
  fs.writeFileSync(`${folder}/other.cpp`, '// It occured.\n');
  await editor.page.reload();
  await editor.open('main.cpp');
  await eventually(() => assert.match(lastStart(), /server-99\.0\.0-/));
  assert.deepEqual(clangdSettings(), proxied);
  await editor.open('other.cpp');
  await editor.expectMistakes(1);

  await editor.runCommand('spelld: Stop Using spelld-clangd');
  await eventually(() => assert.deepEqual(clangdSettings(), own));
  await eventually(() => assert.doesNotMatch(lastStart(), /globalStorage/));
  await editor.expectMistakes(1);

  await editor.runCommand('spelld: Use spelld-clangd');
  await eventually(() => assert.deepEqual(clangdSettings(), proxied));
});

/** Installs the same extension as `version`, and deletes the old one. @param {string} version */
async function updateExtension(version) {
  const old = fs.readdirSync(extensions).find((name) => name.startsWith('spelld.spelld-'));
  const [cwd, packagePath] = [`${scratch}/update`, `${scratch}/update.vsix`];
  fs.renameSync(`${extensions}/${old}`, cwd);
  const manifest = JSON.parse(fs.readFileSync(`${here}/../package.json`, 'utf8'));
  fs.writeFileSync(`${cwd}/package.json`, JSON.stringify({ ...manifest, version }));
  fs.writeFileSync(`${cwd}/.vscodeignore`, '.vsixmanifest\n');
  await createVSIX({ cwd, packagePath, ...LENIENT });
  installExtension(scratch, extensions, packagePath);
}

/** @param {Awaited<ReturnType<typeof openProject>>} project */
async function fixAndAddWord({ editor, read }) {
  await editor.open('main.cpp');
  await editor.page.locator('.squiggly-info').first().waitFor();
  await editor.expectMistakes(2);
  await editor.goTo(1, 12);
  await editor.quickFix("Change to 'receive'");
  await eventually(() => assert.equal(read('main.cpp'), SAMPLE.replace('recieve', 'receive')));
  await editor.expectMistakes(1);
  await editor.goTo(2, 16);
  await editor.quickFix("Add 'seperate' to the project's words");
  await editor.expectMistakes(0);
  await eventually(() => assert.match(read('.spelld-words.txt'), /^seperate$/m));
}

/** @param {import('node:test').TestContext} t @param {object} settings */
async function openProject(t, settings, moreFiles = {}, trusted = true) {
  const home = fs.mkdtempSync(`${scratch}/home-`);
  const folder = `${home}/project`;
  const files = {
    'spelld.toml': '',
    'main.cpp': SAMPLE,
    'notes.md': 'This is definately a note.\n',
    'sizes.js':
      'export const half = (maxLenght) => maxLenght / 2;\n' +
      'export const twice = (maxLenght, unused) => maxLenght * 2;\n',
    ...moreFiles,
  };
  fs.mkdirSync(`${folder}/.vscode`, { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(`${folder}/${name}`, text);
  return {
    folder,
    editor: await startWorkbench(t, { home, folder, extensions, settings, trusted }),
    read: (/** @type {string} */ name) => fs.readFileSync(`${folder}/${name}`, 'utf8'),
  };
}

async function packageClangdExtension() {
  const [cwd, packagePath] = [`${scratch}/clangd`, `${scratch}/clangd.vsix`];
  await esbuild.build({
    entryPoints: [`${here}/clangd-extension/extension.mjs`],
    outfile: `${cwd}/extension.js`,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
  fs.copyFileSync(`${here}/clangd-extension/package.json`, `${cwd}/package.json`);
  fs.writeFileSync(`${cwd}/.vscodeignore`, '');
  await createVSIX({ cwd, packagePath, ...LENIENT });
  return packagePath;
}
