// An update renames the extension's folder, and VS Code may delete the old one before this
// extension has started. So `clangd.path` names a copy of the programs, through a link that stays.

import * as fs from 'node:fs/promises';
import * as path from 'node:path';
import { programIn } from './programs';

const COPY_PREFIX = 'server-';

export class ProxyCopy {
  readonly program: string;
  private readonly link: string;

  constructor(
    private readonly bundled: string,
    private readonly storage: string,
    private readonly version: string,
  ) {
    this.link = path.join(storage, 'proxy');
    this.program = programIn(this.link, 'spelld-clangd');
  }

  /** Makes `program` this version's, and says whether it was not. Other windows may do the same. */
  async refresh(): Promise<boolean> {
    // The time tells two builds of one version apart.
    const { mtimeMs } = await fs.stat(programIn(this.bundled, 'spelld'));
    const name = `${COPY_PREFIX}${this.version}-${Math.round(mtimeMs)}`;
    const previous = path.basename(await fs.readlink(this.link).catch(() => ''));
    if (previous === name && (await exists(this.program))) return false;

    const copy = path.join(this.storage, name);
    await fs.mkdir(this.storage, { recursive: true });
    const scratch = await fs.mkdtemp(path.join(this.storage, 'unfinished-'));
    try {
      await fs.cp(this.bundled, path.join(scratch, 'copy'), { recursive: true });
      await fs.rename(path.join(scratch, 'copy'), copy).catch(async (error: unknown) => {
        if (!(await exists(programIn(copy, 'spelld-clangd')))) throw error;
      });
      // On Windows a junction needs no privilege, but a rename cannot replace one.
      await fs.symlink(copy, path.join(scratch, 'link'), 'junction');
      if (process.platform === 'win32' && previous) await fs.unlink(this.link);
      await fs.rename(path.join(scratch, 'link'), this.link);
    } finally {
      await fs.rm(scratch, { recursive: true, force: true });
    }
    // Another window may still run the previous copy.
    await this.removeCopiesExcept([name, previous]);
    return true;
  }

  private async removeCopiesExcept(kept: string[]): Promise<void> {
    for (const name of await fs.readdir(this.storage)) {
      if (!name.startsWith(COPY_PREFIX) || kept.includes(name)) continue;
      // Windows refuses while a program runs. The next update tries again.
      await fs.rm(path.join(this.storage, name), { recursive: true }).catch(() => undefined);
    }
  }
}

function exists(file: string): Promise<boolean> {
  return fs.access(file).then(
    () => true,
    () => false,
  );
}
