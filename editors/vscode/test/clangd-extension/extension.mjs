// The clangd extension is on no package registry. This does as it does: it runs the program in
// `clangd.path` under vscode-languageclient, and reads its settings again at `clangd.restart`.

import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';

export async function activate() {
  let client = start();
  vscode.commands.registerCommand('clangd.restart', async () => {
    client = client.then((running) => running.dispose()).then(start);
    await client;
  });
  await client;
}

async function start() {
  const settings = vscode.workspace.getConfiguration('clangd');
  const server = { command: settings.get('path', 'clangd'), args: settings.get('arguments', []) };
  const documentSelector = [{ scheme: 'file', language: 'cpp' }];
  const client = new LanguageClient('clangd', server, { documentSelector });
  await client.start();
  return client;
}
