import * as vscode from 'vscode';
import * as lsp from 'vscode-languageclient/node';
import type { ListedFile, Server } from './server';

interface Result {
  filesChecked: number;
  files: lsp.PublishDiagnosticsParams[];
  problems: string[];
  truncated: boolean;
  stoppedBy?: string;
}

/**
 * Shows under Problems the list of mistakes that the server keeps for the saved files. A file that
 * is being edited has live diagnostics instead.
 */
export class WorkspaceCheck implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('spelld-workspace');
  /** What the server last said of each file, by URI. */
  private readonly listed = new Map<string, ListedFile>();
  private live = liveFiles();
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly log: vscode.LogOutputChannel,
  ) {
    const followEditors = this.followEditors.bind(this);
    this.subscriptions = vscode.Disposable.from(
      server.onDidListFiles((files) => {
        for (const file of files) this.update(file);
      }),
      // The list ends with the server that kept it.
      server.onDidChangeStatus(() => {
        this.listed.clear();
        this.collection.clear();
      }),
      vscode.window.tabGroups.onDidChangeTabs(followEditors),
      vscode.workspace.onDidOpenTextDocument(followEditors),
      vscode.workspace.onDidCloseTextDocument(followEditors),
      vscode.workspace.onDidOpenNotebookDocument(followEditors),
      vscode.workspace.onDidCloseNotebookDocument(followEditors),
    );
  }

  async run(): Promise<void> {
    const result = await this.server.execute<Result>('spelld.checkWorkspace', { keep: true });
    for (const problem of result.problems) this.log.warn(problem);
    if (result.stoppedBy)
      void vscode.window.showErrorMessage(
        `spelld could not check the workspace: ${result.stoppedBy}`,
      );
    if (result.stoppedBy && !result.filesChecked) return;

    const all = result.files.flatMap((file) => file.diagnostics);
    const hints = all.filter((each) => each.severity === lsp.DiagnosticSeverity.Hint).length;
    let summary = `spelld checked ${result.filesChecked} file(s) and found ${all.length} mistake(s).`;
    if (hints) summary += ` Problems does not list the ${hints} whose severity is "hint".`;
    if (vscode.workspace.getConfiguration('spelld').get('changed-lines-only'))
      summary += ' It looked only at the lines that differ from HEAD.';
    if (result.truncated) summary += ' There are more than it lists.';
    if (result.problems.length) summary += ' Its log says what it could not check.';
    void vscode.window.showInformationMessage(summary);
    if (all.length > hints) await vscode.commands.executeCommand('workbench.actions.view.problems');
  }

  async clear(): Promise<void> {
    await this.server.execute('spelld.forgetWorkspace', {});
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.collection.dispose();
  }

  private update(file: ListedFile): void {
    if (file.diagnostics.length) this.listed.set(file.uri.toString(), file);
    else this.listed.delete(file.uri.toString());
    this.show(file);
  }

  private followEditors(): void {
    const before = this.live;
    this.live = liveFiles();
    for (const uri of [...before, ...this.live]) {
      const file = this.listed.get(uri);
      if (file && before.has(uri) !== this.live.has(uri)) this.show(file);
    }
  }

  private show({ uri, diagnostics }: ListedFile): void {
    this.collection.set(uri, this.live.has(uri.toString()) ? undefined : diagnostics);
  }
}

/** A file gets live diagnostics while it is loaded and has a tab. Either can be so without the other. */
function liveFiles(): Set<string> {
  const { textDocuments, notebookDocuments } = vscode.workspace;
  const loaded = new Set([...textDocuments, ...notebookDocuments].map(({ uri }) => uri.toString()));
  const inTabs = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.flatMap(fileIn));
  return new Set(inTabs.map((uri) => uri.toString()).filter((uri) => loaded.has(uri)));
}

function fileIn({ input }: vscode.Tab): vscode.Uri[] {
  if (input instanceof vscode.TabInputTextDiff || input instanceof vscode.TabInputNotebookDiff)
    return [input.modified];
  const showsOneFile =
    input instanceof vscode.TabInputText ||
    input instanceof vscode.TabInputNotebook ||
    input instanceof vscode.TabInputCustom;
  return showsOneFile ? [input.uri] : [];
}
