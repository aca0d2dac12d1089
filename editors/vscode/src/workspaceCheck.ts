import * as vscode from 'vscode';
import type * as lsp from 'vscode-languageclient/node';
import type { Server } from './server';
import { isOurs } from './status';

interface Result {
  filesChecked: number;
  files: { uri: string; diagnostics: lsp.Diagnostic[] }[];
  problems: string[];
  truncated: boolean;
}

/** Lists every file's mistakes under Problems. A file that is shown has live diagnostics instead. */
export class WorkspaceCheck implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('spelld-workspace');
  private readonly subscription = vscode.window.onDidChangeVisibleTextEditors((editors) => {
    for (const { document } of editors) this.collection.delete(document.uri);
  });

  constructor(
    private readonly server: Server,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  async run(): Promise<void> {
    const result = await this.server.execute<Result>('spelld.checkWorkspace', {});
    this.collection.clear();
    let count = 0;
    for (const file of result.files) {
      const uri = vscode.Uri.parse(file.uri);
      count += file.diagnostics.length;
      if (!vscode.languages.getDiagnostics(uri).some(isOurs))
        this.collection.set(uri, await this.server.toDiagnostics(file.diagnostics));
    }
    for (const problem of result.problems) this.log.warn(problem);

    let summary = `spelld checked ${result.filesChecked} file(s) and found ${count} mistake(s).`;
    if (result.truncated) summary += ' There are more than it lists.';
    if (result.problems.length) summary += ' Its log says what it could not check.';
    void vscode.window.showInformationMessage(summary);
    if (count) await vscode.commands.executeCommand('workbench.actions.view.problems');
  }

  dispose(): void {
    this.subscription.dispose();
    this.collection.dispose();
  }
}
