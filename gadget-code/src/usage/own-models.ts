// A drone calls the models of its own machine directly, so their tokens are known from the turn's log alone.
import { type IModelChoice, type ITurnEvent, type IUsage, modelKey } from "@gadget/api";
import type { Connection } from "mongoose";
import { projectModel } from "../projects/project-model.ts";
import { providerModel } from "../providers/provider-model.ts";
import { turnModel } from "../turns/turn-model.ts";
import { payerOf } from "./payer.ts";
import { rowOf, usageModel } from "./usage-model.ts";

/** For a turn whose log has ended. It is harmless to repeat, and reads nothing for the usual, relayed turn. */
export async function countOwnModels(connection: Connection, turnId: string, events: ITurnEvent[]): Promise<void> {
  const turn = mayHaveUsedOwnModel(events) && (await turnModel(connection).findById(turnId, "-prompt").lean());
  if (!turn) return;
  // Only the models that the turn was given, whatever its log names.
  for (const choice of [turn, ...(turn.fallback ? [turn.fallback] : [])]) {
    const calls = callsTo(choice, turn, events);
    if (calls.length === 0) continue;
    const [provider, project] = await Promise.all([
      providerModel(connection).findById(choice.provider).lean(),
      projectModel(connection).findById(turn.project, "user name").lean(),
    ]);
    // The relay has counted any other.
    if (!provider?.drone || !project) continue;
    const model = provider.models.find(({ id }) => id === choice.llm) ?? { id: choice.llm };
    const payer = payerOf(project, { _id: choice.provider, name: provider.name }, model);
    const sumOf = (field: "inputTokens" | "outputTokens"): number => calls.reduce((sum, call) => sum + call[field], 0);
    const usage = { inputTokens: sumOf("inputTokens"), outputTokens: sumOf("outputTokens") };
    await usageModel(connection).updateOne(
      { _id: `${turnId} ${modelKey(choice)}` },
      { $setOnInsert: { ...rowOf(payer, "drone", usage, calls.length), writer: null } },
      { upsert: true },
    );
  }
}

/** A drone and its provider have the same id. A summary does not name its model. */
function mayHaveUsedOwnModel(events: ITurnEvent[]): boolean {
  const drones = new Set<string | undefined>();
  return events.some((event) => {
    if (event.type === "turnStarted") drones.add(event.drone._id);
    if (event.type === "handover") drones.add(event.to._id);
    if (event.type === "compacted") return event.usage !== undefined;
    return event.type === "stepFinished" && drones.has(event.author.split("/", 1)[0]);
  });
}

function callsTo(choice: IModelChoice, first: IModelChoice, events: ITurnEvent[]): IUsage[] {
  const wanted = modelKey(choice);
  let current = modelKey(first);
  return events.flatMap((event) => {
    if (event.type === "fallbackStarted") current = modelKey(event.model);
    if (event.type !== "stepFinished" && event.type !== "compacted") return [];
    const author = event.type === "stepFinished" ? event.author : current;
    return author === wanted && event.usage ? event.usage : [];
  });
}
