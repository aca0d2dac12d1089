// Points the clangd extension at the bundled spelld-clangd, and back, when the user asks for it.

import * as vscode from 'vscode';
import { clangdIsEnabled, isProxy, LANGUAGES } from './clangd';
import type { ProxyCopy } from './proxyCopy';

/** Names the user's own clangd for the proxy, and so also records what to go back to. */
const OWN_CLANGD = '--spelld-clangd=';
const OFFERED = 'proxyOffered';

export class ProxySetting {
  constructor(
    private readonly copy: ProxyCopy,
    private readonly state: vscode.Memento,
  ) {}

  async turnOn(): Promise<void> {
    if (!clangdIsEnabled()) throw new Error('The clangd extension is not installed and enabled.');
    const { path, args, workspaceHasPath, workspaceHasArgs } = settings();
    const own = path && path !== 'clangd' && !isProxy(path) ? [OWN_CLANGD + path] : [];
    // A workspace's settings are often shared, so this machine's paths do not go there.
    if (workspaceHasPath || (own.length > 0 && workspaceHasArgs)) {
      const key = workspaceHasPath ? 'clangd.path' : 'clangd.arguments';
      throw new Error(`This workspace sets ${key}, which would override the change.`);
    }
    await this.copy.refresh();
    // The path goes first here and last in `turnOff`, since clangd itself refuses the argument.
    await update('path', this.copy.program);
    if (own.length > 0) await update('arguments', [...withoutOwnClangd(args), ...own]);
    await restartClangd();
    void vscode.window.showInformationMessage(
      'clangd now runs through spelld-clangd. Before you uninstall spelld, run ' +
        '"spelld: Stop Using spelld-clangd".',
    );
  }

  async turnOff(): Promise<void> {
    const { path, args } = settings();
    if (!path || !isProxy(path)) throw new Error('Your settings do not name spelld-clangd.');
    const own = args.filter((each) => each.startsWith(OWN_CLANGD)).at(-1);
    const others = withoutOwnClangd(args);
    if (own) await update('arguments', others.length > 0 ? others : undefined);
    await update('path', own?.slice(OWN_CLANGD.length));
    await restartClangd();
  }

  async followUpdate(): Promise<void> {
    if (settings().path === this.copy.program && (await this.copy.refresh())) await restartClangd();
  }

  /** Asks once, at the first file that the clangd extension takes. */
  async offerFor({ languageId }: vscode.TextDocument): Promise<void> {
    if (!LANGUAGES.includes(languageId) || this.state.get(OFFERED) || !clangdIsEnabled()) return;
    const { path = '', workspaceHasPath } = settings();
    const enabled = vscode.workspace.getConfiguration('spelld').get('enable');
    if (!enabled || workspaceHasPath || isProxy(path)) return;
    await this.state.update(OFFERED, true);
    const accept = 'Use spelld-clangd';
    const answer = await vscode.window.showInformationMessage(
      "Run clangd through spelld-clangd? A rename of a misspelled name then waits for clangd's " +
        'index. This changes clangd.path in your settings.',
      accept,
      'No',
    );
    if (answer === accept) await this.turnOn();
  }
}

function settings() {
  const clangd = vscode.workspace.getConfiguration('clangd');
  const [path, args] = [clangd.inspect<string>('path'), clangd.inspect<string[]>('arguments')];
  return {
    path: path?.globalValue,
    args: args?.globalValue ?? [],
    workspaceHasPath: path?.workspaceValue !== undefined,
    workspaceHasArgs: args?.workspaceValue !== undefined,
  };
}

function withoutOwnClangd(args: string[]): string[] {
  return args.filter((each) => !each.startsWith(OWN_CLANGD));
}

async function update(key: string, value: unknown): Promise<void> {
  const clangd = vscode.workspace.getConfiguration('clangd');
  await clangd.update(key, value, vscode.ConfigurationTarget.Global);
}

/** The command exists only once that extension has started. */
async function restartClangd(): Promise<void> {
  if ((await vscode.commands.getCommands()).includes('clangd.restart'))
    await vscode.commands.executeCommand('clangd.restart');
}
