import * as vscode from 'vscode';
import type { Server, Status } from './server';

const LOOKS: Record<Status, { icon: string; tooltip: string }> = {
  off: { icon: 'circle-slash', tooltip: 'Spelling is off: see the setting spelld.enable' },
  starting: { icon: 'loading~spin', tooltip: 'spelld is starting' },
  running: { icon: 'whole-word', tooltip: 'Spelling mistakes in this file' },
  failed: { icon: 'error', tooltip: 'spelld is not running: see its log' },
};

/** Whether spelld or spelld-clangd made this diagnostic. */
export function isOurs(diagnostic: vscode.Diagnostic): boolean {
  return diagnostic.source === 'spelld';
}

/** Shows the server's state and the active file's count of mistakes. A click lists the commands. */
export class StatusItem extends vscode.Disposable {
  constructor(server: Server) {
    const item = vscode.window.createStatusBarItem('status', vscode.StatusBarAlignment.Right);
    item.name = 'spelld';
    item.command = {
      title: 'Show Commands',
      command: 'workbench.action.quickOpen',
      arguments: ['>spelld: '],
    };
    const update = () => {
      const uri = vscode.window.activeTextEditor?.document.uri;
      const count = uri && vscode.languages.getDiagnostics(uri).filter(isOurs).length;
      const { icon, tooltip } = LOOKS[server.status];
      item.text = `$(${icon}) spelld${count ? `: ${count}` : ''}`;
      item.tooltip = tooltip;
    };
    const owned = vscode.Disposable.from(
      item,
      server.onDidChangeStatus(update),
      vscode.window.onDidChangeActiveTextEditor(update),
      vscode.languages.onDidChangeDiagnostics(update),
    );
    super(() => {
      owned.dispose();
    });
    update();
    item.show();
  }
}
