// A real VS Code for a test: code-server on the loopback address, shown in a headless Chromium.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

/** Generous, since a loaded machine must not fail a test. */
const PATIENCE_MILLISECONDS = 120_000;
const RETRY_MILLISECONDS = 3000;

/** From the home folder. */
export const USER_SETTINGS = '.local/share/code-server/User/settings.json';

const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'files.autoSave': 'afterDelay',
  'files.autoSaveDelay': 100,
  'git.enabled': false,
  'js/ts.tsserver.automaticTypeAcquisition.enabled': false,
  'json.schemaDownload.enable': false,
  'security.workspace.trust.startupPrompt': 'never',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/**
 * Waits until `check` stops throwing.
 * @param {() => unknown} check
 */
export async function eventually(check) {
  for (const start = Date.now(); ; await sleep(100)) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() - start > PATIENCE_MILLISECONDS) throw failure;
    }
  }
}

/**
 * Starts VS Code on `folder`, until the test ends.
 * @param {{after: (cleanUp: () => unknown) => void}} test
 * @param {{home: string, folder: string, extensions: string, settings?: object, trusted?: boolean}} options
 */
export async function startWorkbench(test, { home, folder, extensions, settings, trusted = true }) {
  const file = path.join(home, USER_SETTINGS);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, JSON.stringify({ ...QUIET_SETTINGS, ...settings }));

  const browser = await chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  test.after(() => browser.close());
  const options = ['--bind-addr=127.0.0.1:0', '--auth=none', `--extensions-dir=${extensions}`];
  options.push('--disable-telemetry', '--disable-update-check');
  if (trusted) options.push('--disable-workspace-trust');
  const server = spawn('code-server', options, {
    env: environment(home),
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  await once(server, 'spawn');
  // The whole group: the extension host and the language servers too.
  test.after(() => process.kill(-Number(server.pid), 'SIGKILL'));
  let output = '';
  server.stdout.on('data', (data) => (output += data));
  const address = await eventually(() => {
    const found = /listening on (http:\S+)/.exec(output);
    if (!found) throw new Error(`code-server did not start:\n${output}`);
    return found[1];
  });

  const page = await browser.newPage({ viewport: { width: 1000, height: 600 } });
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  await page.goto(`${address}?folder=${encodeURIComponent(folder)}`);
  return new Workbench(page);
}

/** @param {string} home @param {string} extensions @param {string} vsix */
export function installExtension(home, extensions, vsix) {
  const options = [`--extensions-dir=${extensions}`, '--install-extension', vsix];
  execFileSync('code-server', options, { env: environment(home) });
}

/** @param {string} home */
function environment(home) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(XDG|VSCODE)_/.test(name));
  return { ...Object.fromEntries(inherited), HOME: home, EXTENSIONS_GALLERY: '{}' };
}

/** What a user does in the window. */
class Workbench {
  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} name A file at the top of the folder. */
  async open(name) {
    await this.page.locator('.explorer-item', { hasText: name }).dblclick();
    await this.page.locator(`.monaco-editor[data-uri$="/${name}"] .view-line`).first().waitFor();
  }

  /** @param {number} line @param {number} column */
  async goTo(line, column) {
    await this.pick('Control+g', `:${line}:${column}`, `line ${line}`);
  }

  /** @param {string} title */
  async runCommand(title) {
    await this.pick('F1', `>${title}`, title);
  }

  /** @param {string} key @param {string} text @param {string} entry */
  async pick(key, text, entry) {
    await eventually(async () => {
      const timeout = RETRY_MILLISECONDS;
      await this.page.keyboard.press('Escape');
      await this.page.keyboard.press(key);
      await this.page.locator('.quick-input-box input').fill(text, { timeout });
      const row = this.page.locator('.quick-input-list .focused', { hasText: entry });
      await row.waitFor({ timeout });
    });
    await this.page.keyboard.press('Enter');
  }

  /** Opens the menu of quick fixes, and returns its entry `title`. @param {string} title */
  async showQuickFix(title) {
    const entry = this.page.locator('.action-widget .monaco-list-row', { hasText: title });
    // A key press is lost while the workbench settles.
    await eventually(async () => {
      await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('Control+.');
      await entry.waitFor({ timeout: RETRY_MILLISECONDS });
    });
    return entry;
  }

  /** @param {string} title */
  async quickFix(title) {
    const entry = await this.showQuickFix(title);
    // The menu ignores the mouse until it has moved.
    await entry.hover({ force: true });
    await entry.click();
  }

  /**
   * Waits for a dialog that holds `text`, and presses one of its buttons.
   * @param {string} text @param {string | RegExp} button
   */
  async answer(text, button) {
    const dialog = this.page.locator('.monaco-dialog-box', { hasText: text });
    await dialog.getByRole('button', { name: button }).click();
  }

  /** The rows under Problems that hold `text`. @param {string | RegExp} text */
  problemsWith(text) {
    return this.page.locator('.markers-panel .monaco-list-row', { hasText: text });
  }

  /** Waits until the status item counts `count` mistakes in the active file. @param {number} count */
  async expectMistakes(count) {
    const text = new RegExp(`^\\s*spelld${count ? `: ${count}` : ''}\\s*$`);
    await this.page.locator('.statusbar-item', { hasText: text }).waitFor();
  }
}
