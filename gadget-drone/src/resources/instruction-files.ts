import { join } from "node:path";
import { findName, namesIn } from "./repository.ts";

/** A folder's instructions are in the first of these that it has. */
export const INSTRUCTION_NAMES = ["AGENTS.md", "CLAUDE.md"];

export async function instructionFileIn(root: string, folder: string): Promise<string | undefined> {
  // An installed package's instructions are for its own authors.
  if (folder.split("/").some((name) => name === "node_modules" || name === ".git")) return undefined;
  const names = await namesIn(root, folder);
  const [name] = INSTRUCTION_NAMES.flatMap((wanted) => findName(names, wanted) ?? []);
  return name && join(folder, name);
}
