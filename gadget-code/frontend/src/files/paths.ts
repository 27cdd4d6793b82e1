/** The path of the checkout's root. */
export const ROOT = ".";

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/"))) || ROOT;
}

/** Nearest first, and without the root. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === ROOT ? [] : [folder, ...foldersAbove(folder)];
}

export function pathIn(folder: string, name: string): string {
  return folder === ROOT ? name : `${folder}/${name}`;
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

/** A typed path, without stray spaces, backslashes, or slashes and dots that add nothing. */
export function tidyPath(typed: string): string {
  const names = typed.split(/[\\/]/).map((name) => name.trim());
  return names.filter((name) => name !== "" && name !== ".").join("/");
}
