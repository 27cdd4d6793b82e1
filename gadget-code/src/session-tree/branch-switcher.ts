// A switch is one write to the chat session, which moves the leaf, the checkpoint and the undo marks, and keeps the
// state that is left. Before it, the drone has only saved and checked. After it, the drone sees a higher count of
// switches in whatever it is next asked, and first brings the files in line. So a crash leaves it undone, or done.
import { GadgetError, hasCode, type ICheckpoint, newestBelow, notesOnPath, pathTo, undoneBy } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { type IChatSessionRecord, sameFilesAs } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { Checkouts } from "../checkouts/checkouts.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import { type ITurnRecord, isWorking, refuseWhileWorking, turnModel } from "../turns/turn-model.ts";
import { type BranchFiles, type ISessionShape, leftKeyOf } from "./branch-files.ts";
import { endOf, newestCheckOn, outlineOf, pastSteering } from "./turn-paths.ts";

export interface IBranchSwitcherParts {
  connection: Connection;
  sessions: ChatSessions;
  checkouts: Checkouts;
  requests: DroneRequests;
  files: BranchFiles;
}

const ATTEMPTS = 3;

export class BranchSwitcher {
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: IBranchSwitcherParts;

  constructor(parts: IBranchSwitcherParts) {
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  /** Goes to the newest turn that follows from this one, unless it is on the present branch. Gives the leaf. */
  async switchTo({ _id, user, session: sessionId }: ITurnRecord): Promise<string | null> {
    const session = await this.#go(user, sessionId, ({ outline, leaf }) =>
      pathTo(outline, leaf).some((turn) => turn._id === _id) ? leaf : newestBelow(outline, _id),
    );
    await this.#restoreNow(session);
    return (await endOf(this.#turns, session)).leaf?._id ?? null;
  }

  /** Makes this turn the leaf, for a prompt that is to follow it. That prompt's turn restores the files. */
  branchFrom(userId: string, sessionId: string, parent: string | null): Promise<IChatSessionRecord> {
    return this.#go(userId, sessionId, ({ outline }) => {
      if (parent === null || outline.some(({ _id }) => _id === parent)) return pastSteering(outline, parent);
      throw new GadgetError("invalid", "parent: must be a turn of this chat session, or null.");
    });
  }

  async #go(
    userId: string,
    sessionId: string,
    choose: (shape: ISessionShape) => string | null,
  ): Promise<IChatSessionRecord> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const session = await this.#parts.sessions.ownActive(userId, sessionId);
      const { leaf } = await endOf(this.#turns, session);
      const shape = { session, outline: await outlineOf(this.#turns, sessionId), leaf: leaf?._id ?? null };
      const target = choose(shape);
      const switched = target === shape.leaf ? session : await this.#try(shape, target);
      if (switched) return switched;
    }
    throw new GadgetError("conflict", "The chat session kept changing while its branch was being switched. Try again.");
  }

  /** Null if the chat session changed meanwhile. */
  async #try(shape: ISessionShape, target: string | null): Promise<IChatSessionRecord | null> {
    const { sessions } = this.#parts;
    const { session, outline, leaf } = shape;
    await refuseWhileWorking(this.#turns, session);
    const { left, to } = await this.#prepare(shape, target).catch(asRefusal);
    await refuseWhileWorking(this.#turns, session);

    const path = pathTo(outline, target);
    const last = path.at(-1);
    const lastSwitch = {
      count: (session.lastSwitch?.count ?? 0) + 1,
      leaf: last ? { _id: last._id, position: last.position } : null,
      nextPosition: (outline.at(-1)?.position ?? 0) + 1,
    };
    const undoneTurns = undoneBy(notesOnPath(await sessions.notes(session.user, session._id), path));
    return sessions.change(
      session,
      {
        $set: {
          lastSwitch,
          checkpoint: to,
          hasUnsavedWork: false,
          check: await newestCheckOn(this.#turns, path),
          undoneTurns,
          [`leftFiles.${leftKeyOf(leaf)}`]: left,
        },
        $unset: { [`leftFiles.${leftKeyOf(target)}`]: true },
      },
      { ...sameFilesAs(session), lastActiveAt: session.lastActiveAt },
    );
  }

  async #prepare(shape: ISessionShape, target: string | null): Promise<{ left: ICheckpoint; to: ICheckpoint }> {
    const { files, checkouts, requests } = this.#parts;
    const wanted = await files.after(shape, target);
    const { drone, checkout } = await checkouts.addressOf(shape.session);
    if (wanted === "present") {
      const left = await requests.ask(drone, "saveCheckout", { checkout });
      return { left, to: left };
    }
    const to = wanted.checkpoint;
    return { left: await requests.ask(drone, "prepareSwitch", { checkout, to }), to };
  }

  /** The switch stands even if this fails: the checkout's next use restores the files. */
  async #restoreNow(session: IChatSessionRecord): Promise<void> {
    const { sessions, checkouts, requests } = this.#parts;
    try {
      if (await isWorking(this.#turns, session)) return;
      const { drone, checkout } = await checkouts.addressOf(session);
      const checkpoint = await requests.ask(drone, "saveCheckout", { checkout });
      await sessions.change(session, { checkpoint }, sameFilesAs(session));
    } catch (error) {
      if (!(error instanceof GadgetError)) throw error;
    }
  }
}

/** A client sends a prompt again after `unavailable`, and the files would then change at a moment that nobody chose. */
function asRefusal(error: unknown): never {
  if (!hasCode(error, "unavailable")) throw error;
  throw new GadgetError("conflict", `Nothing was changed. ${error.message}`, { cause: error });
}
