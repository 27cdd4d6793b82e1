import { dirname } from "node:path";
import type { IResource, IResourceList } from "@gadget/api";
import { listServers } from "../mcp/server-list.ts";
import { SNIFFED_BYTES } from "../tools/files/text-format.ts";
import { runRipgrep } from "../tools/finding/ripgrep.ts";
import { keepStart } from "../tools/output/caps.ts";
import { Catalog, inPrecedence } from "./catalog.ts";
import { INSTRUCTION_NAMES, instructionFileIn } from "./instruction-files.ts";
import { orReport, type Report, readStart } from "./repository.ts";

const LISTED_FOLDERS = 200;
const LISTED_PROBLEMS = 100;
/** With the limits on their number, this keeps the list within one message of the socket. */
const DESCRIPTION_BYTES = 300;

/** All that a checkout offers, switched off or not. */
export async function listResources(root: string): Promise<IResourceList> {
  const problems = new Set<string>();
  const report: Report = (problem) => problems.add(problem);
  const catalog = new Catalog(root, report);
  const instructions = await listInstructions(root, report);
  const commands = inPrecedence(await catalog.templates(), await catalog.skills());
  const servers = await listServers(root);
  const items = [...instructions, ...commands, ...servers.items].map(({ kind, name, description, path }) => ({
    kind,
    name,
    description: keepStart(description, DESCRIPTION_BYTES),
    path,
  }));
  return { items, problems: [...servers.problems, ...problems].sort().slice(0, LISTED_PROBLEMS) };
}

async function listInstructions(root: string, report: Report): Promise<IResource[]> {
  const folders = new Set(["."]);
  await runRipgrep(
    { root, signal: new AbortController().signal },
    {
      options: ["--files", ...INSTRUCTION_NAMES.map((name) => `--iglob=${name}`)],
      target: root,
      separator: "\0",
      onRecord: (file) => folders.add(dirname(file)).size < LISTED_FOLDERS,
    },
  );
  const items: IResource[] = [];
  for (const folder of folders) {
    const path = await orReport(folder, report, () => instructionFileIn(root, folder));
    if (!path || !(await orReport(path, report, () => readStart(root, path, SNIFFED_BYTES)))) continue;
    const description = folder === "." ? "For the whole project" : `For the files in ${folder}`;
    items.push({ kind: "instructions", name: path, description, path });
  }
  return items;
}
