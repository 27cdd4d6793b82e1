import type { IToolSpec } from "@gadget/ai";
import { GadgetError, type IToolCall, type IToolOutcome, messageOf } from "@gadget/api";
import { machineNetwork } from "../sandbox/network/outside.ts";
import { editTool } from "./edit.ts";
import { fetchTool } from "./fetch.ts";
import { listTool } from "./list.ts";
import { keepStart, resultBytes } from "./output/caps.ts";
import { describeParameters, parseParameters } from "./parameters.ts";
import { readTool } from "./read.ts";
import { searchTool } from "./search.ts";
import { shellTool } from "./shell.ts";
import type { ITool, IToolContext } from "./tool.ts";
import { writeTool } from "./write.ts";

export const BUILT_IN_TOOLS: ITool[] = [
  readTool,
  writeTool,
  editTool,
  searchTool,
  listTool,
  shellTool,
  fetchTool(machineNetwork),
];

const DISK_FULL = "The drone's disk is full, and nothing was changed. Free some space, or tell the user.";
const NO_PERMISSION = "The drone's user has no permission for that path. Check its mode and owner with `ls -l`.";
const NOT_A_FOLDER = "A part of that path is a file, not a folder. Check the path with list.";
const REPLACED = "That path was moved or replaced just now, perhaps by a background process. Check it, and try again.";

/** Node's own messages show absolute paths, and name no next step. */
const SYSTEM_ERRORS: Record<string, string> = {
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  ELOOP: REPLACED,
  EINVAL: REPLACED,
  ENOENT: REPLACED,
  EROFS: "That path is on a read-only file system. Tell the user.",
  ENAMETOOLONG: "That path is too long for the file system. Use a shorter one.",
};

export function specOf(tool: ITool): IToolSpec {
  return { name: tool.name, description: tool.description, parameters: describeParameters(tool) };
}

/** Never rejects: a failure is an outcome that tells the model its cause and what to do next. */
export async function runTool(tools: ITool[], call: IToolCall, context: IToolContext): Promise<IToolOutcome> {
  const outcome = await attempt(tools, call, context).catch((error) => ({
    ok: false,
    response: explain(error, context),
  }));
  return { ...outcome, response: keepStart(outcome.response, resultBytes(context)).toWellFormed() };
}

export function findTool(tools: ITool[], name: string): ITool | undefined {
  return tools.find((tool) => tool.name.toLowerCase() === name.trim().toLowerCase());
}

async function attempt(tools: ITool[], call: IToolCall, context: IToolContext): Promise<IToolOutcome> {
  context.signal.throwIfAborted();
  const tool = findTool(tools, call.name);
  if (!tool) {
    const names = tools.map(({ name }) => name).join(", ");
    throw new GadgetError("invalid", `There is no tool named "${keepStart(call.name, 100)}". Use one of: ${names}.`);
  }
  return tool.run(parseParameters(tool, call.parameters), context);
}

function explain(error: unknown, { root, signal }: IToolContext): string {
  if (error instanceof GadgetError) return error.message;
  if (signal.aborted) return "The call was interrupted and changed nothing. Repeat it only if it is still needed.";
  const known = SYSTEM_ERRORS[(error as NodeJS.ErrnoException | undefined)?.code ?? ""];
  return known ?? `The call failed: ${messageOf(error).replaceAll(root, ".")}. Try another way.`;
}
