// What `run` is given: checked, and made into a chat session and a prompt for it.
import { randomUUID } from "node:crypto";
import { constants } from "node:fs";
import { access, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { GadgetError, type IChatSession, type INewTurn, idSchema, modeSchema } from "@gadget/api";
import { decodeText } from "../decode-text.ts";
import { chooseModel, chooseProject } from "./choices.ts";
import { onDisk } from "./local-files.ts";
import type { Service } from "./service.ts";

export interface IRunFlags {
  server: string;
  project?: string;
  provider?: string;
  model?: string;
  mode?: string;
  session?: string;
  patch?: string;
  json?: boolean;
}

export interface IWork {
  session: IChatSession;
  turn: INewTurn;
}

/** Refuses now what would otherwise fail when the turn has been paid for. */
export async function checkOutputs({ patch, json }: IRunFlags): Promise<void> {
  if (patch === "-" && json) {
    throw new GadgetError("invalid", "--json and --patch - would share standard output. Give --patch a file.");
  }
  if (patch === undefined || patch === "-") return;
  const found = await stat(patch).catch(() => undefined);
  if (found?.isDirectory() || /(^|\/)$/.test(patch)) throw new GadgetError("invalid", "Give --patch a file's name.");
  await onDisk(`write ${patch}`, () => access(found ? patch : `${dirname(patch)}/`, constants.W_OK));
}

export async function readPrompt(argument: string | undefined): Promise<string> {
  const isPiped = argument === "-" || (argument === undefined && !process.stdin.isTTY);
  const prompt = isPiped ? decodeText(await buffer(process.stdin), "Standard input").trimEnd() : argument;
  if (prompt?.trim()) return prompt;
  throw new GadgetError("invalid", "The prompt is empty. Give it as an argument, in quotes, or pipe it in.");
}

export async function prepareWork(service: Service, prompt: string, flags: IRunFlags): Promise<IWork> {
  const { promptCharacters } = service.facts;
  if (prompt.length > promptCharacters) {
    const limit = promptCharacters.toLocaleString("en");
    throw new GadgetError("too_large", `The prompt is over ${limit} characters. Commit the text, and name its file.`);
  }
  const turn = { prompt, clientId: randomUUID(), mode: parseMode(flags.mode) };
  if (flags.session !== undefined) return continueSession(service, parseSessionId(flags.session), turn, flags);
  const [projects, providers] = await service.call((api) => Promise.all([api.listProjects(), api.listProviders()]));
  const projectId = chooseProject(projects.items, flags.project)._id;
  const { provider, llm } = chooseModel(providers.items, flags).choice;
  const body = { projectId, providerId: provider, selectedModel: llm, mode: turn.mode ?? "build" };
  const session = await service.call((api) => api.createChatSession({ body: { ...body, approvals: "unattended" } }));
  return { session, turn };
}

/** A model or a mode holds for this turn alone, and the chat session keeps its own approvals. */
async function continueSession(service: Service, id: string, turn: INewTurn, flags: IRunFlags): Promise<IWork> {
  const [session, projects, providers] = await service.call((api) =>
    Promise.all([api.getChatSession({ id }), api.listProjects(), api.listProviders()]),
  );
  if (flags.project !== undefined && chooseProject(projects.items, flags.project)._id !== session.project) {
    throw new GadgetError(
      "invalid",
      `That chat session is not in the project “${flags.project}”. Leave out --project.`,
    );
  }
  const hasOwnModel = flags.provider !== undefined || flags.model !== undefined;
  return { session, turn: { ...turn, ...(hasOwnModel && { model: chooseModel(providers.items, flags).choice }) } };
}

function parseMode(typed: string | undefined): INewTurn["mode"] {
  const mode = modeSchema.optional().safeParse(typed?.trim().toLowerCase());
  if (mode.success) return mode.data;
  throw new GadgetError(
    "invalid",
    `There is no mode “${typed}”. Give --mode one of: ${modeSchema.options.join(", ")}.`,
  );
}

function parseSessionId(typed: string): string {
  const id = idSchema.safeParse(/chat-session\/(\w+)/.exec(typed)?.[1] ?? typed.trim().toLowerCase()).data;
  if (id) return id;
  throw new GadgetError("invalid", `“${typed}” is no chat session's id. Give --session the id, or the page's address.`);
}
