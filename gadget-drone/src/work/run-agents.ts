// Puts a turn's main agent and its subagents together from their parts, and runs them.
import {
  compactionFocusOf,
  type IApprovalAnswer,
  type IApprovalRequest,
  type ISteering,
  isCheckRequest,
} from "@gadget/api";
import pLimit from "p-limit";
import { askModel, type IModelParts } from "../agent/ask-model.ts";
import { compactAll } from "../agent/compaction/compact.ts";
import { requireBudget } from "../agent/limits.ts";
import { type IAgentParts, runAgent } from "../agent/loop.ts";
import { recover } from "../agent/open-calls.ts";
import { subagentPromptFrom, systemPromptFor } from "../agent/system-prompt.ts";
import { TurnModel } from "../agent/turn-model.ts";
import type { IAgent } from "../agent/turn-state.ts";
import { Questions } from "../approvals/questions.ts";
import { type IVerifyParts, verify } from "../checks/verify.ts";
import { type IServerTools, loadServerTools, NO_SERVER_TOOLS } from "../mcp/turn-servers.ts";
import { recallTool } from "../memory/recall.ts";
import { rememberTool } from "../memory/remember.ts";
import { loadBriefing } from "../resources/briefing.ts";
import { actionTool } from "../tools/action.ts";
import { questionTool } from "../tools/question.ts";
import { subagentTool } from "../tools/subagent.ts";
import { tasksTool } from "../tools/tasks.ts";
import type { ITool } from "../tools/tool.ts";
import { BUILT_IN_TOOLS } from "../tools/toolbox.ts";
import { agentToolsOf, type ITeam } from "./agent-tools.ts";
import { downloadAttachment } from "./download-attachment.ts";
import type { IWork } from "./work.ts";

type IShared = Pick<IAgentParts, "checkpoints" | "exclusively"> & { servers: IServerTools };
type IAllParts = IAgentParts & { model: IModelParts };

const SUBAGENTS_AT_ONCE = 4;

/** Resolves when the turn's work is done. */
export async function runAgents(
  work: IWork,
  checkpoints: IAgentParts["checkpoints"],
  takeCheckpoint: IVerifyParts["takeCheckpoint"],
): Promise<void> {
  const { order, turn } = work;
  const { state, recorder, history } = turn;
  for (const { progress } of state.agents) recover({ progress, log: recorder });
  const team = await teamFor(work);
  if (isCheckRequest(history.prompt)) return verify({ ...team, takeCheckpoint });
  const focus = compactionFocusOf(history.prompt);
  const servers = focus === undefined ? await loadServerTools(team) : NO_SERVER_TOOLS;
  const shared: IShared = { checkpoints, servers, exclusively: pLimit(1) };
  const system = state.system ?? systemPromptFor(order.mode, team.briefing.instructions);
  const commonTools = [...BUILT_IN_TOOLS, recallTool(work), ...servers.tools];

  const inTurn = pLimit(SUBAGENTS_AT_ONCE);
  const delegate = (callId: string, prompt: string): Promise<string> =>
    inTurn(() =>
      runSubagent(team, callId, prompt, (agent) =>
        partsOf(team, shared, agent, subagentPromptFrom(system), commonTools),
      ),
    );
  const askPerson = ask.bind(undefined, team);
  const asking = order.approvals === "unattended" ? [] : [questionTool(askPerson)];
  const main = partsOf(team, shared, state.main, system, [
    ...commonTools,
    actionTool(work.open.actions),
    tasksTool,
    rememberTool(team, askPerson),
    ...asking,
    subagentTool(delegate),
  ]);

  if (focus !== undefined) return compactOnRequest(team, main.model, focus);
  if (state.system === undefined) {
    const { pins, prepare } = team.briefing;
    await pins.refresh();
    const pinned = pins.missingFrom(history.earlierMessages);
    recorder.record({ type: "promptPrepared", system, pinned, ...(await prepare(history)) });
  }
  do {
    await runAgent({ ...main, steering: steeringOf(team) });
    await verify({ ...team, takeCheckpoint });
  } while (!state.main.progress.isAnswered);
}

async function teamFor(work: IWork): Promise<ITeam> {
  const { order, turn, controls, heartbeat, connect } = work;
  const { state, recorder, events, history } = turn;
  const images = new Map<string, string>();
  const model = new TurnModel({
    order,
    earlierWindows: history.learnedWindows,
    state,
    recorder,
    service: heartbeat,
    connect,
    async loadImage({ hash }) {
      const base64 = images.get(hash) ?? (await downloadAttachment(work, hash)).toString("base64");
      images.set(hash, base64);
      return base64;
    },
    signal: controls.paused,
  });
  const questions = new Questions({ events, recorder, inbox: controls.inbox, onAsked: () => heartbeat.soon() });
  return { ...work, model, questions, briefing: await loadBriefing(work, model) };
}

function partsOf(
  team: ITeam,
  { servers, ...shared }: IShared,
  agent: IAgent,
  system: string,
  offered: ITool[],
): IAllParts {
  const { order, turn, controls } = team;
  const { recorder, delivery, state } = turn;
  const tools = agentToolsOf(team, agent, offered);
  const model: IModelParts = {
    ...agent,
    system,
    get tools() {
      return servers.fit(tools.specs);
    },
    model: team.model,
    effort: order.effort,
    recorder,
    tasks: () => (agent === state.main ? state.tasks : []),
    pins: agent === state.main ? team.briefing.pins : undefined,
  };
  return {
    ...shared,
    progress: agent.progress,
    log: {
      record: (draft) => recorder.record(draft),
      whenSynced: () => delivery.whenSynced(controls.interrupted),
      whenStored: () => delivery.whenStored(controls.interrupted),
    },
    model,
    askModel: () => askModel(model),
    tools,
    requireBudget: () => requireBudget(state.spent, order.budget),
    signal: controls.paused,
  };
}

/** Starts it, or takes it up where the log left it. Resolves to its last message. */
async function runSubagent(
  { turn, controls }: ITeam,
  callId: string,
  prompt: string,
  partsFor: (agent: IAgent) => IAgentParts,
): Promise<string> {
  const { subagents } = turn.state;
  controls.paused.throwIfAborted();
  if (!subagents.has(callId)) turn.recorder.record({ type: "subagentStarted", agent: callId, prompt });
  const agent = subagents.get(callId) as IAgent;
  await runAgent(partsFor(agent));
  const last = agent.context.messages().findLast(({ role }) => role !== "user");
  return last?.role === "assistant" ? last.content : "";
}

function ask(
  { turn, controls, questions }: ITeam,
  callId: string,
  request: IApprovalRequest,
): Promise<IApprovalAnswer> {
  const place = { agent: undefined, step: turn.state.main.progress.step, callId };
  const question = questions.asked.find((asked) => asked.callId === callId) ?? questions.put(place, request);
  return questions.answerTo(question, controls.paused);
}

function steeringOf({ turn, controls, briefing }: ITeam): IAgentParts["steering"] {
  const next = (): ISteering | undefined => controls.steering.next(turn.state.steeringIds);
  return {
    isWaiting: () => next() !== undefined,
    async take() {
      for (let steering = next(); steering; steering = next()) {
        const { id, prompt: text, attachments } = steering;
        turn.recorder.record({ type: "steered", id, text, attachments, ...(await briefing.prepare(steering)) });
      }
    },
  };
}

async function compactOnRequest({ turn }: ITeam, parts: IModelParts, focus: string): Promise<void> {
  if (turn.history.earlierMessages.length === 0) {
    turn.recorder.record({ type: "notice", level: "info", text: "There is nothing to compact yet." });
  } else if (!turn.events.some(({ type }) => type === "compacted")) await compactAll(parts, focus);
}
