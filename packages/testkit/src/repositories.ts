import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { execa } from "execa";

export type Files = Record<string, string | Uint8Array>;

export async function git(folder: string, ...args: string[]): Promise<string> {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  return (await execa("git", [...identity, "-c", "core.autocrlf=false", ...args], { cwd: folder })).stdout;
}

export async function commitFiles(folder: string, files: Files, message: string): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  await git(folder, "add", "--all");
  await git(folder, "commit", "--quiet", "--allow-empty", "--message", message);
}

export async function createRepository(folder: string, files: Files): Promise<void> {
  await mkdir(folder, { recursive: true });
  await git(folder, "init", "--quiet", "--initial-branch", "main");
  await commitFiles(folder, files, "Add the first files");
}
