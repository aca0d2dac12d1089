import * as vscode from 'vscode';
import { isProxied } from './clangd';
import { Server } from './server';
import { isOurs, StatusItem } from './status';
import { WorkspaceCheck } from './workspaceCheck';

/** A change to one of these needs a new server. */
const RESTART_SETTINGS = ['spelld.enable', 'spelld.path', 'clangd.enable', 'clangd.path'];
const MESSAGE_MILLISECONDS = 5000;

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel('spelld', { log: true });
  const server = new Server(context.asAbsolutePath('server/bin/spelld'), log);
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
    registerCommand('spelld.showLog', () => {
      log.show();
    }),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.extensions.onDidChange(restart),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (RESTART_SETTINGS.some((setting) => change.affectsConfiguration(setting))) await restart();
      else if (change.affectsConfiguration('spelld')) await server.settingsChanged();
      await server.restoreTrace();
    }),
    log.onDidChangeLogLevel(() => server.restoreTrace()),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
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
