import * as vscode from 'vscode';
import { isProxied } from './clangd';
import { programIn } from './programs';
import { ProxyCopy } from './proxyCopy';
import { ProxySetting } from './proxySetting';
import { Server } from './server';
import { isOurs, StatusItem } from './status';
import { WorkspaceCheck } from './workspaceCheck';

/** A change to one of these needs a new server. */
const RESTART_SETTINGS = ['spelld.enable', 'spelld.path', 'clangd.enable', 'clangd.path'];
const MESSAGE_MILLISECONDS = 5000;

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel('spelld', { log: true });
  const bundled = context.asAbsolutePath('server');
  const server = new Server(programIn(bundled, 'spelld'), log);
  const { version } = context.extension.packageJSON as { version: string };
  const copy = new ProxyCopy(bundled, context.globalStorageUri.fsPath, version);
  const proxy = new ProxySetting(copy, context.globalState);
  const offerProxy = (document: vscode.TextDocument) => {
    proxy.offerFor(document).catch(showProxyFailure);
  };
  const workspaceCheck = new WorkspaceCheck(server, log);
  const restart = () => server.restart();
  const { registerCommand } = vscode.commands;
  running = server;

  // No name here may be one of the server's commands: spelld-clangd registers those.
  context.subscriptions.push(
    log,
    workspaceCheck,
    new StatusItem(server),
    registerCommand('spelld.fixAllInFile', () => fixAll(server)),
    registerCommand('spelld.addProjectWord', () => addWord(server, 'project')),
    registerCommand('spelld.addUserWord', () => addWord(server, 'user')),
    registerCommand('spelld.checkAllFiles', () => workspaceCheck.run()),
    registerCommand('spelld.clearWorkspaceCheck', () => workspaceCheck.clear()),
    registerCommand('spelld.restart', restart),
    registerCommand('spelld.useProxy', () => proxy.turnOn()),
    registerCommand('spelld.stopUsingProxy', () => proxy.turnOff()),
    registerCommand('spelld.showLog', () => {
      log.show();
    }),
    vscode.workspace.onDidOpenTextDocument(offerProxy),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.extensions.onDidChange(restart),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (RESTART_SETTINGS.some((setting) => change.affectsConfiguration(setting))) await restart();
      else if (change.affectsConfiguration('spelld')) await server.settingsChanged();
      await server.restoreTrace();
    }),
    log.onDidChangeLogLevel(() => server.restoreTrace()),
  );
  proxy.followUpdate().catch(showProxyFailure);
  vscode.workspace.textDocuments.forEach(offerProxy);
  await restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

function showProxyFailure(error: unknown): void {
  const reason = error instanceof Error ? error.message : String(error);
  void vscode.window.showErrorMessage(`Cannot set up spelld-clangd: ${reason}`);
}

async function fixAll(server: Server): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (!document) return;
  const argument = { uri: document.uri.toString() };
  const count = isProxied(document)
    ? await vscode.commands.executeCommand<number>('spelld.fixAll', argument)
    : await server.execute<number>('spelld.fixAll', argument);
  vscode.window.setStatusBarMessage(`spelld: safe fixes made: ${count}`, MESSAGE_MILLISECONDS);
}

async function addWord(server: Server, scope: 'project' | 'user'): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const word =
    (editor && reportedWordAtCursor(editor)) ??
    (await vscode.window.showInputBox({
      prompt: 'Word to accept',
      value: editor?.document.getText(editor.selection),
    }));
  if (word)
    await server.execute('spelld.addWord', { word, scope, uri: editor?.document.uri.toString() });
}

function reportedWordAtCursor({ document, selection }: vscode.TextEditor): string | undefined {
  const diagnostic = vscode.languages
    .getDiagnostics(document.uri)
    .find((each) => isOurs(each) && each.code === 'spelling' && each.range.contains(selection));
  return diagnostic && document.getText(diagnostic.range);
}
