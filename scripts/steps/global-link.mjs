import { existsSync, lstatSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './checkout.mjs';

/**
 * For `npm install --global` from git, npm prepares a scratch clone with `--global` still set. That sets
 * aside the folder it is installing into and links the clone there, which breaks the install. This puts it back.
 * @returns {void}
 */
export function undoGlobalLink() {
  const { _PACOTE_NO_PREPARE_: isScratchClone, npm_config_global_prefix: prefix } = process.env;
  if (!isScratchClone || !prefix) return;
  const packages = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const link = join(packages, 'head-table');
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink() || realpathSync(link) !== realpathSync(root))
    return;
  const setAside = readdirSync(packages).find((name) => name.startsWith('.head-table-'));
  if (!setAside) return;
  unlinkSync(link);
  renameSync(join(packages, setAside), link);
}
