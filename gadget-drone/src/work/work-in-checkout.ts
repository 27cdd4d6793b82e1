import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { ConnectionOptions } from "node:tls";
import { createAiApi } from "@gadget/ai";
import { type IChatMessage, RELAY_PREFIX, sourceKindOf } from "@gadget/api";
import { askModel } from "../agent/ask-model.ts";
import { type IAgentParts, runAgent } from "../agent/loop.ts";
import { systemPromptFor } from "../agent/system-prompt.ts";
import { agentToolsOf, type IToolsParts } from "./agent-tools.ts";
import { TurnCheckpoints } from "./turn-checkpoints.ts";

export interface IWorkParts extends Pick<IToolsParts, "heartbeat" | "isolation"> {
  serverUrl: string;
  tls: ConnectionOptions;
}

type IWork = IWorkParts & IToolsParts;

/** How long an upload may hold up a stop, or a new chat session's first change. */
const UPLOAD_PATIENCE_MS = 2000;

/** Runs the agent between the turn's first checkpoint and its last. However the agent ends, its files are saved. */
export async function workInCheckout(work: IWork): Promise<void> {
  const { turn, controls, open } = work;
  const checkpoints = new TurnCheckpoints(open.checkout, turn.events, turn.recorder, controls.abandoned);
  checkpoints.take();
  try {
    await runAgent(agentPartsOf(work, checkpoints));
  } finally {
    if (controls.interrupted.aborted) await open.commands.endAll();
    await save(work, checkpoints);
  }
}

async function save({ turn, controls }: IWork, checkpoints: TurnCheckpoints): Promise<void> {
  if (controls.abandoned.aborted) return checkpoints.whenTaken();
  await checkpoints.takeLast();
  await checkpoints.recordChanges();
  const slow = setTimeout(
    () => turn.recorder.record({ type: "activity", text: "Saving the files to the service" }),
    1000,
  );
  const interrupted = controls.interrupted.aborted || once(controls.interrupted, "abort");
  await Promise.race([checkpoints.whenUploaded(), Promise.resolve(interrupted).then(() => sleep(UPLOAD_PATIENCE_MS))]);
  clearTimeout(slow);
}

function agentPartsOf(work: IWork, checkpoints: TurnCheckpoints): IAgentParts {
  const { order, turn, controls, serverUrl, tls, heartbeat } = work;
  const { recorder, delivery, progress, context, history } = turn;
  const tools = agentToolsOf(work);
  const { apiType } = order.provider;
  const ai = createAiApi({ apiType, baseUrl: `${serverUrl}${RELAY_PREFIX}`, apiKey: order.relayToken, tls });
  const system: IChatMessage = { role: "system", content: systemPromptFor(order.mode) };
  const messages = (): IChatMessage[] => [system, ...history.earlierMessages, ...context.messages()];
  // Until a local path's first upload, no other drone could take the turn over at all. That is worth a short wait.
  const isOnlyCopy = !order.checkout.checkpoint && sourceKindOf(order.checkout.gitUrl) === "local";
  const firstUpload =
    isOnlyCopy && Promise.race([checkpoints.whenUploaded().catch(() => undefined), sleep(UPLOAD_PATIENCE_MS)]);

  return {
    progress,
    signal: controls.paused,
    log: {
      record: (draft) => recorder.record(draft),
      whenSynced: () => delivery.whenSynced(controls.interrupted),
      whenStored: () => delivery.whenStored(controls.interrupted),
    },
    askModel: () =>
      askModel({
        order,
        ai,
        tools: tools.specs,
        messages,
        progress,
        recorder,
        service: heartbeat,
        signal: controls.paused,
      }),
    tools,
    stepLimit: order.stepLimit,
    checkpoints: {
      take: () => checkpoints.take(),
      async whenTaken() {
        await checkpoints.whenTaken();
        await firstUpload;
      },
    },
  };
}
