import type { IEntrant, INewRace, IRace, IRaceHead } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import type { IBase } from "../chat-sessions/chat-session-model.ts";
import { modelOf } from "../database/model-of.ts";

/** In the order that they are done. */
export const CHORES = ["start", "archive", "score"] as const;
export type Chore = (typeof CHORES)[number];

export interface IEntrantRecord extends IEntrant {
  /** Where it is to start. */
  drone: string | null;
}

/** Without the prompt, which can be long, and loads only on request. */
export interface IRaceRecord extends Pick<IRace, "_id" | "project" | "name" | "mode" | "kept"> {
  createdAt: Date;
  user: string;
  clientId: string;
  approvals: INewRace["approvals"];
  base: IBase;
  entrants: IEntrantRecord[];
  /** One entrant was kept, or all were discarded. */
  isDecided: boolean;
  /** What is still to be done. Each is stored in one write with what calls for it. */
  chores: Chore[];
}

export interface IRaceWithPrompt extends IRaceRecord {
  prompt: string;
}

export const NEWEST_FIRST = { project: 1, _id: -1 } as const;

const schema = new Schema<IRaceWithPrompt>(
  {
    _id: String,
    createdAt: Date,
    user: String,
    project: String,
    clientId: String,
    name: String,
    prompt: { type: String, select: false },
    mode: String,
    approvals: String,
    base: Object,
    entrants: [Object],
    isDecided: Boolean,
    kept: String,
    chores: [String],
  },
  { versionKey: false },
)
  .index({ project: 1, clientId: 1 }, { unique: true })
  .index(NEWEST_FIRST)
  .index({ "entrants.session": 1 })
  .index({ chores: 1 });

export function raceModel(connection: Connection): Model<IRaceWithPrompt> {
  return modelOf(connection, "Race", schema, "races");
}

export function toRaceHead(race: IRaceRecord): IRaceHead {
  const { _id, project, name, mode, kept } = race;
  return {
    ...{ _id, project, name, mode, kept },
    createdAt: race.createdAt.toISOString(),
    status: statusOf(race),
    entrants: race.entrants.map(({ drone: _drone, ...entrant }) => entrant),
  };
}

function statusOf({ isDecided, kept, chores }: IRaceRecord): IRace["status"] {
  if (isDecided) return kept ? "kept" : "discarded";
  return chores.includes("score") ? "running" : "ended";
}

/** For a chat session that is deleted. The race, which holds the prompt, goes with its last one. */
export async function forgetEntrant(races: Model<IRaceWithPrompt>, sessionId: string): Promise<void> {
  const entered = { "entrants.session": sessionId };
  const { matchedCount } = await races.updateOne(entered, { "entrants.$.isDeleted": true });
  const isLeft = { isDeleted: { $ne: true }, problem: { $exists: false } };
  if (matchedCount > 0) await races.deleteOne({ ...entered, entrants: { $not: { $elemMatch: isLeft } } });
}
