// Which of a checkout's MCP servers a turn may use: it asks about the new ones, starts them, and takes their tools.

import type { IToolSpec } from "@gadget/ai";
import { countOf, type IServerRequest, messageOf, resourceKey } from "@gadget/api";
import { fingerprintOf } from "@gadget/api/digests";
import { MODES } from "../agent/modes.ts";
import { createRights } from "../approvals/rights.ts";
import type { ITool } from "../tools/tool.ts";
import type { ITeam } from "../work/agent-tools.ts";
import { attend, type IWait } from "./attend.ts";
import { showDefinition } from "./definition.ts";
import { type IServer, problemWith, readServers, SERVER_FILE } from "./server-list.ts";
import { type IRunningServer, toolsOf, withValidNames } from "./server-tools.ts";
import { toolsBeyond } from "./window-share.ts";

export type IServerParts = Pick<ITeam, "order" | "turn" | "controls" | "open" | "isolation" | "questions" | "model">;

export interface IServerTools {
  tools: ITool[];
  /** Leaves out those of them for which the window has no room. It may shrink during a turn. */
  fit(specs: IToolSpec[]): IToolSpec[];
}

interface ICandidate extends IServer {
  request: IServerRequest;
  key: string;
  isUncontained: boolean;
}

export const NO_SERVER_TOOLS: IServerTools = { tools: [], fit: (specs) => specs };

const START_SECONDS = 20;
/** A server that is up answers sooner, and a line for that would only flicker. */
const ACTIVITY_DELAY_MS = 500;
const NAMED_TOOLS = 10;

export async function loadServerTools(parts: IServerParts): Promise<IServerTools> {
  const { order, open, isolation } = parts;
  const file = await readServers(open.checkout.root);
  for (const problem of file.problems) warnOnce(parts, problem);
  // Such a turn is offered no tool with effects.
  const isBarred = MODES[order.mode].isReadOnly && isolation === "none";
  const candidates = file.servers
    .filter(({ name }) => !isBarred && !order.disabledResources.includes(resourceKey({ kind: "server", name })))
    .map((server) => candidateOf(parts, server));
  const approved: ICandidate[] = [];
  for (const candidate of candidates) if (await isApproved(parts, candidate)) approved.push(candidate);
  await open.servers.keepOnly(approved.map(({ key }) => key));
  if (approved.length === 0) return NO_SERVER_TOOLS;
  const toolsByServer = withValidNames(await startAll(parts, approved));
  return { tools: toolsByServer.flat(), fit: fitterOf(parts, toolsByServer) };
}

function candidateOf({ order, open, isolation }: IServerParts, server: IServer): ICandidate {
  const { name, definition } = server;
  const isSandboxed = "command" in definition && isolation === "sandbox";
  const shown = { name, definition: showDefinition(definition), isSandboxed };
  const fingerprint = fingerprintOf(shown);
  const key = JSON.stringify([fingerprint, isSandboxed && MODES[order.mode].isReadOnly, open.preparation.variables]);
  const isUncontained = "command" in definition && isolation === "none";
  return { ...server, request: { kind: "server", ...shown, fingerprint }, key, isUncontained };
}

async function isApproved(parts: IServerParts, { name, request, key, isUncontained }: ICandidate): Promise<boolean> {
  const { order, open, questions, controls } = parts;
  // With nothing to contain it, an approved `node server.js` would run whatever the agent had since put in that file.
  const isNewRisk = isUncontained && !open.servers.isRunning(key);
  if (order.approvedServers.includes(request.fingerprint) && !isNewRisk) return true;
  const last = questions.asked.findLast(
    (asked) => asked.request.kind === "server" && asked.request.fingerprint === request.fingerprint,
  );
  const earlier = isNewRisk && last?.answer && last.answer.decision !== "deny" ? undefined : last;
  if (order.approvals === "unattended" && !earlier?.answer) {
    warn(parts, problemWith(name, "is not used: it needs approval. Allow it in a chat session that is attended."));
    return false;
  }
  const { decision } = await questions.answerTo(earlier ?? questions.put(undefined, request), controls.paused);
  if (decision !== "deny") return true;
  warn(parts, problemWith(name, "was denied, and is now switched off for this project."));
  return false;
}

async function startAll(parts: IServerParts, servers: ICandidate[]): Promise<ITool[][]> {
  const { order, open, questions, controls, turn } = parts;
  const rights = createRights({ ...order, mode: MODES[order.mode], questions })(undefined);
  const place = { commands: open.commands.under(rights), rights, signal: controls.paused };
  const announce = (): void => turn.recorder.record({ type: "activity", text: "Starting the MCP servers" });
  const slow = setTimeout(announce, ACTIVITY_DELAY_MS);
  open.servers.markUsed();
  try {
    const onCall = (): void => open.servers.markUsed();
    const running: IRunningServer[] = [];
    for (const server of servers) {
      running.push({
        ...server,
        onCall,
        connection: await open.servers.connectionFor(server.key, server.definition, open.preparation.variables),
      });
    }
    return await attend(place, START_SECONDS, (wait) =>
      Promise.all(running.map((server) => start(parts, server, wait))),
    );
  } finally {
    clearTimeout(slow);
  }
}

async function start(parts: IServerParts, server: IRunningServer, { use, within, refusals }: IWait): Promise<ITool[]> {
  const { name, connection } = server;
  let problem = `has not answered in ${START_SECONDS} s, so this turn goes on without it. It is left to start.`;
  try {
    // One that has held up an earlier turn is not waited for again.
    const listed = connection.isListing ? undefined : await within(connection.listTools(use));
    if (listed) return toolsOf(server, listed);
  } catch (error) {
    problem = `is not used, because it failed (${messageOf(error)}). Correct its entry, or switch it off.`;
  }
  parts.controls.paused.throwIfAborted();
  warn(parts, [problemWith(name, problem), ...refusals.slice(0, 3)].join(" "));
  return [];
}

function fitterOf(parts: IServerParts, toolsByServer: ITool[][]): IServerTools["fit"] {
  const leftOutByWindow = new Map<number, Set<string>>();
  function leftOutOf(window: number): Set<string> {
    const names = toolsBeyond(window, toolsByServer).map(({ name }) => name);
    const named = names.slice(0, NAMED_TOOLS).join(", ") + (names.length > NAMED_TOOLS ? " and more" : "");
    const text =
      `${SERVER_FILE}: a window of ${window.toLocaleString("en")} tokens has no room for ${countOf(names.length, "MCP tool")}: ` +
      `${named}. Switch a server off, or pick a model with a larger window.`;
    if (names.length > 0) warnOnce(parts, text);
    return new Set(names);
  }
  return (specs) => {
    const { window } = parts.model;
    const leftOut = leftOutByWindow.get(window) ?? leftOutOf(window);
    leftOutByWindow.set(window, leftOut);
    return specs.filter(({ name }) => !leftOut.has(name));
  };
}

/** For what stays the same from turn to turn. */
function warnOnce(parts: IServerParts, text: string): void {
  if (!parts.open.toldProblems.has(text)) warn(parts, text);
  parts.open.toldProblems.add(text);
}

/** Once a turn, however often it is resumed. */
function warn({ turn }: IServerParts, text: string): void {
  if (turn.events.some((event) => event.type === "notice" && event.text === text)) return;
  turn.recorder.record({ type: "notice", level: "warning", text });
}
