// When the clangd extension runs spelld-clangd, that checks C and C++, and this one must not.

import * as path from 'node:path';
import * as vscode from 'vscode';

/** The languages that the clangd extension takes. */
const LANGUAGES = ['c', 'cpp', 'cuda-cpp', 'objective-c', 'objective-cpp'];

export function isProxied({ uri, languageId }: vscode.TextDocument): boolean {
  return uri.scheme === 'file' && LANGUAGES.includes(languageId) && proxyIsInUse();
}

/** A selector cannot leave a language out, so beside the proxy it names all the others. */
export async function unproxiedFiles(): Promise<{ scheme: string; language?: string }[]> {
  if (!proxyIsInUse()) return [{ scheme: 'file' }];
  return (await vscode.languages.getLanguages())
    .filter((language) => !LANGUAGES.includes(language))
    .map((language) => ({ scheme: 'file', language }));
}

function proxyIsInUse(): boolean {
  const clangd = vscode.workspace.getConfiguration('clangd');
  // The setting outlives the extension, but has a default only while that is enabled.
  const installed = Boolean(clangd.inspect('path')?.defaultValue);
  const program = path.basename(clangd.get('path', ''));
  return installed && clangd.get('enable') !== false && program === 'spelld-clangd';
}
