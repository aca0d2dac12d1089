import * as path from 'node:path';

/** A program's place in an installed tree, such as the extension's `server` folder. */
export function programIn(prefix: string, name: 'spelld' | 'spelld-clangd'): string {
  return path.join(prefix, 'bin', process.platform === 'win32' ? `${name}.exe` : name);
}
