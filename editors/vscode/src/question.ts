import * as vscode from 'vscode';
import type * as lsp from 'vscode-languageclient/node';

/**
 * Shows the server's question as a dialog. A notification would run its lines of source together,
 * and would hide itself while the rename still waits for the answer.
 */
export async function askUser({
  message,
  actions = [],
}: lsp.ShowMessageRequestParams): Promise<lsp.MessageActionItem | null> {
  const [question = '', ...details] = message.split('\n');
  // A dialog has its own Cancel.
  const choices = actions.filter(({ title }) => title !== 'Cancel');
  const options = { modal: true, detail: details.join('\n') };
  return (await vscode.window.showWarningMessage(question, options, ...choices)) ?? null;
}
