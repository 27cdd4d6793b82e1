// Reads a checkout's `.mcp.json`, and runs nothing.
import { hasCode, type IResourceList, messageOf } from "@gadget/api";
import { isTable } from "../tools/conversion.ts";
import { withFile } from "../tools/files/open-file.ts";
import { formatSize } from "../tools/output/caps.ts";
import { resolveInCheckout } from "../tools/paths.ts";
import { readBytes } from "../workspace/disk.ts";
import { type Definition, parseDefinition } from "./definition.ts";

export const SERVER_FILE = ".mcp.json";
const MAX_FILE_BYTES = 256 * 1024;
const MAX_SERVERS = 30;
const MAX_NAME = 100;

export interface IServer {
  name: string;
  definition: Definition;
}

export interface IServerFile {
  /** In the order of their names. */
  servers: IServer[];
  problems: string[];
}

export async function listServers(root: string): Promise<IResourceList> {
  const { servers, problems } = await readServers(root);
  const items = servers.map(({ name, definition }) => ({
    kind: "server" as const,
    name,
    description: "url" in definition ? definition.url : [definition.command, ...definition.args].join(" "),
    path: SERVER_FILE,
  }));
  return { items, problems };
}

export async function readServers(root: string): Promise<IServerFile> {
  let entries: [string, unknown][];
  try {
    entries = await readEntries(root);
  } catch (error) {
    if (hasCode(error, "not_found")) return { servers: [], problems: [] };
    return { servers: [], problems: [`${SERVER_FILE} is not used. ${messageOf(error).replaceAll(root, ".")}`] };
  }
  const file: IServerFile = { servers: [], problems: [] };
  for (const [name, entry] of entries.sort(([a], [b]) => (a < b ? -1 : 1))) {
    if ((entry as { disabled?: unknown } | null)?.disabled === true) continue;
    try {
      if (!name || name.length > MAX_NAME) throw new Error(`its name must have 1 to ${MAX_NAME} characters`);
      if (file.servers.at(-1)?.name === name) throw new Error("another server has that name");
      file.servers.push({ name, definition: parseDefinition(entry) });
    } catch (error) {
      file.problems.push(problemWith(name, `is not used (${messageOf(error).slice(0, 500)}). Correct its entry.`));
    }
  }
  return file;
}

export function problemWith(name: string, problem: string): string {
  return `${SERVER_FILE}: the server “${name.slice(0, MAX_NAME)}” ${problem}`;
}

async function readEntries(root: string): Promise<[string, unknown][]> {
  const bytes = await withFile(await resolveInCheckout(root, SERVER_FILE), SERVER_FILE, (file, { size }) => {
    if (size > MAX_FILE_BYTES) throw new Error(`It is larger than ${formatSize(MAX_FILE_BYTES)}. Shorten it.`);
    return readBytes(file, 0, size);
  });
  if (bytes.includes(0)) throw new Error("It is not UTF-8 text. Save it as UTF-8.");
  const content = await parseJsonWithComments(new TextDecoder().decode(bytes));
  if (isTable(content) && Object.keys(content).length === 0) return [];
  const table = isTable(content) ? content.mcpServers : undefined;
  if (!isTable(table)) throw new Error('It must have the form {"mcpServers": {"NAME": {…}}}.');
  const entries = Object.entries(table);
  if (entries.length > MAX_SERVERS) throw new Error(`It names more than ${MAX_SERVERS} servers. Remove some.`);
  return entries.map(([name, entry]) => [name.trim(), entry]);
}

async function parseJsonWithComments(text: string): Promise<unknown> {
  const { default: json5 } = await import("json5");
  try {
    return json5.parse(text.trim() ? text : "{}");
  } catch (error) {
    throw new Error(`It is not valid JSON (${messageOf(error).replace("JSON5: ", "")}). Correct it.`);
  }
}
