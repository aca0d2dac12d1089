// When the clangd extension runs spelld-clangd, that checks C and C++, and this one must not.

import * as path from 'node:path';
import * as vscode from 'vscode';

/** The languages that the clangd extension takes. */
export const LANGUAGES = ['c', 'cpp', 'cuda-cpp', 'objective-c', 'objective-cpp'];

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

export function clangdIsEnabled(): boolean {
  const clangd = vscode.workspace.getConfiguration('clangd');
  // The setting outlives the extension, but has a default only while that is enabled.
  return Boolean(clangd.inspect('path')?.defaultValue) && clangd.get('enable') !== false;
}

/** On Windows, npm installs the program as a .cmd file. */
export function isProxy(program: string): boolean {
  return /^spelld-clangd(\.exe|\.cmd)?$/i.test(path.basename(program));
}

function proxyIsInUse(): boolean {
  return clangdIsEnabled() && isProxy(vscode.workspace.getConfiguration('clangd').get('path', ''));
}
