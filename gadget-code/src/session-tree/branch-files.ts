import { checkpointsOfTurn, childrenOf, GadgetError, type ICheckpoint } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
} from "../chat-sessions/chat-session-model.ts";
import type { TurnLog } from "../turns/turn-log.ts";
import type { IOutlinedTurn } from "./turn-paths.ts";

export interface ISessionShape {
  session: IChatSessionRecord;
  outline: IOutlinedTurn[];
  leaf: string | null;
}

export interface ISavedFiles {
  checkpoint: ICheckpoint;
  isUploaded: boolean;
}

/** The key of a turn, or of the time before the first, in `leftFiles`. */
export function leftKeyOf(turnId: string | null): string {
  return turnId ?? "start";
}

/** Finds what the files were after a turn, with all that a person did to them before the next. */
export class BranchFiles {
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #log: TurnLog;

  constructor(connection: Connection, log: TurnLog) {
    this.#sessions = chatSessionModel(connection);
    this.#log = log;
  }

  /** "present" means the checkout as it is. */
  async after({ session, outline, leaf }: ISessionShape, turnId: string | null): Promise<ISavedFiles | "present"> {
    const { leftFiles = {} } = (await this.#sessions.findById(session._id, "leftFiles").lean()) ?? {};
    const children = childrenOf(outline);
    // A turn that never began changed nothing, so the search goes on below it.
    for (let id = turnId; id !== leaf; ) {
      const left = leftFiles[leftKeyOf(id)];
      if (left) return { checkpoint: onOwnBranch(session, left), isUploaded: true };
      const later = children.get(id) ?? [];
      for (const { _id } of later.toReversed()) {
        const { start, uploaded } = checkpointsOfTurn(await this.#log.read({ _id, session: session._id }));
        if (start) return { checkpoint: onOwnBranch(session, start), isUploaded: uploaded !== undefined };
      }
      const [first] = later;
      if (!first) throw noFiles();
      id = first._id;
    }
    return "present";
  }
}

export function noFiles(): GadgetError {
  return new GadgetError(
    "conflict",
    "Nothing was changed, because the files of that point are not saved. Pick another.",
  );
}

/** The early checkpoints of a fork name the git branch of the chat session that it came from. */
function onOwnBranch({ isCopy, branch }: IChatSessionRecord, checkpoint: ICheckpoint): ICheckpoint {
  return isCopy && checkpoint.branch?.startsWith("gadget/") ? { ...checkpoint, branch } : checkpoint;
}
