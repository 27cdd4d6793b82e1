import { accessSync, constants, type Dirent, readdirSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";

/** True also for the folder itself. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || folder === "/" || path.startsWith(`${folder}/`);
}

export function realPathIfAny(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

export function entriesIfAny(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The absolute paths of a list such as PATH. A relative one would depend on where the drone was started. */
export function pathsIn(list: string | undefined): string[] {
  return (list ?? "").split(delimiter).flatMap((path) => (isAbsolute(path) ? resolve(path) : []));
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findProgram(name: string, searchPath: string | undefined): string | undefined {
  return pathsIn(searchPath)
    .map((folder) => join(folder, name))
    .find(isExecutable);
}
