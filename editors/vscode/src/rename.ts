// Answers `spelld/rename`, with which the server asks for the document's own rename provider.

import * as vscode from 'vscode';
import * as lsp from 'vscode-languageclient/node';

type Answer = { edit: lsp.WorkspaceEdit } | { declined: string; declaration?: string } | null;

export const RenameRequest = new lsp.RequestType<lsp.RenameParams, Answer, void>('spelld/rename');

/** The edit goes back unapplied, for the server to compare with its own search. */
export async function askLanguageServer(
  client: lsp.LanguageClient,
  params: lsp.RenameParams,
): Promise<Answer> {
  const uri = client.protocol2CodeConverter.asUri(params.textDocument.uri);
  const position = client.protocol2CodeConverter.asPosition(params.position);
  try {
    const edit = await vscode.commands.executeCommand<vscode.WorkspaceEdit | undefined>(
      'vscode.executeDocumentRenameProvider',
      uri,
      position,
      params.newName,
    );
    return edit?.size ? { edit: toProtocol(client, edit) } : null;
  } catch (reason) {
    const declined = reason instanceof Error ? reason.message : String(reason);
    return { declined, declaration: await findDeclaration(uri, position) };
  }
}

function toProtocol(client: lsp.LanguageClient, edit: vscode.WorkspaceEdit): lsp.WorkspaceEdit {
  const convert = client.code2ProtocolConverter;
  const changes = edit
    .entries()
    .map(([uri, edits]) => [convert.asUri(uri), edits.map((each) => convert.asTextEdit(each))]);
  return { changes: Object.fromEntries(changes) as Record<string, lsp.TextEdit[]> };
}

async function findDeclaration(uri: vscode.Uri, position: vscode.Position) {
  const [first] = await vscode.commands.executeCommand<(vscode.Location | vscode.LocationLink)[]>(
    'vscode.executeDefinitionProvider',
    uri,
    position,
  );
  return first && ('uri' in first ? first.uri : first.targetUri).toString();
}
