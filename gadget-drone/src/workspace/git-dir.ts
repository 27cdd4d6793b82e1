// Git directories are laid out here rather than by `git init`. That saves several processes for each checkout, and
// fixes their format whatever the installed git would choose.
import { mkdirSync, writeFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { exists, removeTree, unlessMissing, writeDurably } from "./disk.ts";

/** Values by name, under a section header such as `core` or `remote "origin"`. */
type GitConfig = Record<string, Record<string, string>>;

export interface IGitDirPlan {
  config: GitConfig;
  /** The git directory whose objects this one shares. */
  borrowsFrom?: string;
  /** Contents by path, HEAD and refs among them. */
  files?: Record<string, string>;
}

function quote(value: string): string {
  return `"${value.replace(/["\\]/g, "\\$&").replace(/\p{Cc}/gu, " ")}"`;
}

function formatConfig(config: GitConfig): string {
  return Object.entries(config)
    .flatMap(([section, values]) => [
      `[${section}]\n`,
      ...Object.entries(values).map(([name, value]) => `\t${name} = ${quote(value)}\n`),
    ])
    .join("");
}

/** HEAD is written last, so a directory whose HEAD has any text is complete. */
export async function createGitDir(gitDir: string, plan: IGitDirPlan): Promise<void> {
  const objects = join(gitDir, "objects");
  mkdirSync(join(objects, "pack"), { recursive: true });
  mkdirSync(join(gitDir, "refs"), { recursive: true });
  const ignoreCase = String(await exists(join(gitDir, "REFS")));
  const core = { repositoryFormatVersion: "0", ignoreCase, precomposeUnicode: "true", ...plan.config.core };
  const { HEAD = "ref: refs/heads/main", ...others } = plan.files ?? {};
  const files: Record<string, string> = { config: formatConfig({ ...plan.config, core }).trimEnd(), ...others };
  if (plan.borrowsFrom) files["objects/info/alternates"] = relative(objects, join(plan.borrowsFrom, "objects"));
  for (const [path, text] of Object.entries({ ...files, HEAD })) {
    mkdirSync(dirname(join(gitDir, path)), { recursive: true });
    writeFileSync(join(gitDir, path), `${text}\n`);
  }
}

/** Gives a commit a ref of its own, which says that all it reaches is here, and is to be kept. */
export async function keepCommit(gitDir: string, commit: string): Promise<void> {
  mkdirSync(join(gitDir, "refs", "kept"), { recursive: true });
  await writeDurably(join(gitDir, "refs", "kept", commit), `${commit}\n`);
}

export function isKept(gitDir: string, commit: string): Promise<boolean> {
  return exists(join(gitDir, "refs", "kept", commit));
}

/** Removes the locks and temporary files of a git that was killed or ran out of space. No git may be writing. */
export async function clearLeftovers(folder: string): Promise<void> {
  for (const entry of (await unlessMissing(readdir(folder, { withFileTypes: true }))) ?? []) {
    const path = join(folder, entry.name);
    if (/^\.?tmp[_-]|^fast_import_crash|\.lock$/.test(entry.name)) await removeTree(path);
    else if (entry.isDirectory()) await clearLeftovers(path);
  }
}
