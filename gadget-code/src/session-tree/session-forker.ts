// A fork shares nothing with its original.
import { GadgetError, type ICheckpoint, NO_TOTALS, notesOnPath, pathTo, undoneBy } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { blobFolders } from "../blobs/blob-folders.ts";
import type { Blobs } from "../blobs/blobs.ts";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
  newNote,
} from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { blankDraft, bringToLife, Filler } from "../chat-sessions/drafts.ts";
import { branchFor, nameFromPrompt } from "../chat-sessions/naming.ts";
import type { Checkouts } from "../checkouts/checkouts.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import { newId } from "../ids.ts";
import { batchModel, type IBatchRecord } from "../turns/batch-model.ts";
import { type ITurnRecord, refuseWhileWorking, turnModel } from "../turns/turn-model.ts";
import { type BranchFiles, type ISessionShape, noFiles } from "./branch-files.ts";
import { endOf, type IOutlinedTurn, newestCheckOn, outlineOf, pastSteering } from "./turn-paths.ts";

export interface ISessionForkerParts {
  connection: Connection;
  sessions: ChatSessions;
  checkouts: Checkouts;
  requests: DroneRequests;
  files: BranchFiles;
  blobs: Blobs;
}

/** The id of each copied turn, by that of its original. */
type NewIds = Map<string, string>;

const FOLDERS = [
  blobFolders.events,
  blobFolders.attachments,
  (id: string) => blobFolders.packs({ kind: "session", id }),
];

export class SessionForker {
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #turns: Model<ITurnRecord>;
  readonly #batches: Model<IBatchRecord>;
  readonly #parts: ISessionForkerParts;

  constructor(parts: ISessionForkerParts) {
    this.#sessions = chatSessionModel(parts.connection);
    this.#turns = turnModel(parts.connection);
    this.#batches = batchModel(parts.connection);
    this.#parts = parts;
  }

  async fork(turn: ITurnRecord, name: string | undefined): Promise<IChatSessionRecord> {
    const { sessions, blobs } = this.#parts;
    const session = await sessions.ownActive(turn.user, turn.session);
    const { leaf } = await endOf(this.#turns, session);
    const outline = await outlineOf(this.#turns, session._id);
    const last = pastSteering(outline, turn._id);
    const path = pathTo(outline, last);
    if (path.some(({ isOpen }) => isOpen)) {
      throw new GadgetError("conflict", "This turn has not ended. Let it end, or fork from an earlier one.");
    }
    const checkpoint = await this.#filesAfter({ session, outline, leaf: leaf?._id ?? null }, last);

    const ids: NewIds = new Map(path.map(({ _id }) => [_id, newId()]));
    const fork = await this.#draft(session, path, ids, name ?? `Fork of ${nameFromPrompt(session.name)}`, checkpoint);
    await this.#sessions.create(fork);
    for (const folderOf of FOLDERS) await blobs.copyFolder(folderOf(session._id), folderOf(fork._id));
    await this.#copyTurns(ids, fork._id);
    // What an archived or deleted original had was perhaps freed before it was copied.
    await sessions.ownActive(turn.user, turn.session);
    return bringToLife(sessions, fork);
  }

  async #filesAfter(shape: ISessionShape, turnId: string | null): Promise<ICheckpoint | null> {
    const { files, blobs } = this.#parts;
    const found = await files.after(shape, turnId);
    if (found === "present") return this.#presentFiles(shape.session);
    // Archiving frees the packs, and then no later one holds the checkpoints from before it.
    const packs = await blobs.list(blobFolders.packs({ kind: "session", id: shape.session._id }));
    const notes = await this.#parts.sessions.notes(shape.session.user, shape.session._id);
    const { position = 0 } = shape.outline.find(({ _id }) => _id === turnId) ?? {};
    const wasFreed =
      !packs.some(({ name }) => name === found.checkpoint.commit) &&
      notes.some(({ kind, nextPosition = 0 }) => kind === "archive" && nextPosition > position);
    if (!found.isUploaded || wasFreed) throw noFiles();
    return found.checkpoint;
  }

  /** Without the drone, the last checkpoint will do, unless a turn's work is missing from it. */
  async #presentFiles(session: IChatSessionRecord): Promise<ICheckpoint | null> {
    const { checkouts, requests } = this.#parts;
    if (!session.checkpoint && !session.hasUnsavedWork) return null;
    try {
      await refuseWhileWorking(this.#turns, session);
      const { drone, checkout } = await checkouts.addressOf(session);
      return await requests.ask(drone, "saveCheckout", { checkout });
    } catch (error) {
      if (!(error instanceof GadgetError) || session.hasUnsavedWork) throw error;
      return session.checkpoint;
    }
  }

  async #draft(
    original: IChatSessionRecord,
    path: IOutlinedTurn[],
    ids: NewIds,
    name: string,
    checkpoint: ICheckpoint | null,
  ): Promise<IChatSessionWithNotes> {
    const { user, project, provider, selectedModel, fallback, effort, mode, approvals, marks = [] } = original;
    const _id = newId();
    const branch = branchFor(_id, name);
    const position = path.at(-1)?.position ?? 0;
    const notes = notesOnPath(await this.#parts.sessions.notes(user, original._id), path).map(
      ({ nextPosition: _next, turn, ...note }) => ({ ...note, ...(turn && { turn: ids.get(turn) }) }),
    );
    const text =
      `This chat session was forked from “${original.name}”, onto the git branch ${branch}. ` +
      "Ignored files, such as installed packages, and running processes did not come along.";
    return {
      ...{ _id, user, project, name, branch, provider, selectedModel, fallback, effort, mode, approvals },
      ...blankDraft(),
      drone: original.drone,
      baseBranch: original.baseBranch,
      baseCommit: original.baseCommit,
      publishedBase: original.publishedBase,
      importId: original.importId,
      checkpoint: checkpoint && { ...checkpoint, branch },
      check: await newestCheckOn(this.#turns, path),
      undoneTurns: undoneBy(notes),
      marks: marks.flatMap(({ kind, target }) => {
        const copied = kind === "file" ? target : ids.get(target);
        return copied ? { kind, target: copied } : [];
      }),
      // What the copied turns cost is counted once, in the original.
      stats: {
        ...NO_TOTALS,
        turnCount: path.filter(({ steeredInto }) => !steeredInto).length,
        throughPosition: position,
      },
      notes: [...notes, newNote("fork", text, { afterPosition: position })],
    };
  }

  /** Turns keep their positions, which notes refer to. */
  async #copyTurns(ids: NewIds, session: string): Promise<void> {
    const originals = [...ids.keys()];
    await copyInto(this.#batches, this.#batches.find({ turn: { $in: originals } }, "-_id").lean(), (batch) => ({
      ...batch,
      session,
      turn: ids.get(batch.turn),
    }));
    const turns = this.#turns.find({ _id: { $in: originals } }, "-switches -branchName").lean();
    await copyInto(this.#turns, turns, ({ _id, parent, steeredInto, ...turn }) => ({
      ...turn,
      _id: ids.get(_id),
      isIndexDue: true,
      session,
      parent: parent && ids.get(parent),
      ...(steeredInto && { steeredInto: ids.get(steeredInto) }),
    }));
  }
}

async function copyInto<Record>(
  model: Model<Record>,
  records: AsyncIterable<Record>,
  change: (record: Record) => object,
): Promise<void> {
  const copies = new Filler(model);
  for await (const record of records) await copies.add(change(record));
  await copies.flush();
}
