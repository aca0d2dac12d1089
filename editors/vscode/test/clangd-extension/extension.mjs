// The clangd extension is on no package registry. This does as it does: it runs the program in
// `clangd.path` under vscode-languageclient.

import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';

export async function activate() {
  const command = vscode.workspace.getConfiguration('clangd').get('path', 'clangd');
  const documentSelector = [{ scheme: 'file', language: 'cpp' }];
  await new LanguageClient('clangd', { command }, { documentSelector }).start();
}
