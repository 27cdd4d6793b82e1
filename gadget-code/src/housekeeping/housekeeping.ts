import { GadgetError } from "@gadget/api";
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
import type { IProjectRecord } from "../projects/project-model.ts";
import type { Projects } from "../projects/projects.ts";
import { notePlaceOf } from "../session-tree/turn-paths.ts";
import type { Signals } from "../sockets/signals.ts";
import { findOpenTurns, type ITurnRecord, isWorking, turnModel } from "../turns/turn-model.ts";
import type { TurnWriter } from "../turns/turn-writer.ts";
import { purgeProject, purgeSession } from "./purge.ts";

export interface IHousekeepingParts {
  connection: Connection;
  projects: Projects;
  sessions: ChatSessions;
  writer: TurnWriter;
  blobs: Blobs;
  signals: Signals;
}

const NAMED_SESSIONS = 5;
const ARCHIVE_NOTE =
  "The chat session was archived, and its files were freed. Later work starts from a fresh checkout.";

/** Deletes and archives. Drones free their own copies when they next report what they hold. */
export class Housekeeping {
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: IHousekeepingParts;

  constructor(parts: IHousekeepingParts) {
    this.#sessions = chatSessionModel(parts.connection);
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  async deleteSession(userId: string, sessionId: string, force: boolean): Promise<void> {
    const { connection, sessions, signals } = this.#parts;
    const session = await sessions.own(userId, sessionId);
    await this.#warnOfUnshippedWork([session], force);
    await purgeSession(connection, sessionId);
    signals.sessionChanged(userId, sessionId);
    signals.tidy(userId, [session]);
  }

  async archiveSession(userId: string, sessionId: string, force: boolean): Promise<IChatSessionRecord> {
    const { sessions, signals } = this.#parts;
    const session = await sessions.own(userId, sessionId);
    await this.#warnOfUnshippedWork([session], force);
    await this.#archive(session);
    signals.tidy(userId, [session]);
    return sessions.own(userId, sessionId);
  }

  async deleteProject(userId: string, projectId: string, force: boolean): Promise<void> {
    const { connection, signals } = this.#parts;
    const sessions = await this.#activeSessionsOf(userId, projectId);
    await this.#warnOfUnshippedWork(sessions, force);
    await purgeProject(connection, projectId);
    signals.changed(userId, { kind: "everything" });
    signals.tidy(userId, sessions);
  }

  async archiveProject(userId: string, projectId: string, force: boolean): Promise<IProjectRecord> {
    const { projects, blobs, signals } = this.#parts;
    const sessions = await this.#activeSessionsOf(userId, projectId);
    await this.#warnOfUnshippedWork(sessions, force);
    for (const session of sessions) await this.#archive(session);
    await blobs.removeFolder(blobFolders.packs({ kind: "project", id: projectId }));
    const project = await projects.setStatus(userId, projectId, "archived");
    signals.tidy(userId, sessions);
    return project;
  }

  async #activeSessionsOf(userId: string, projectId: string): Promise<IChatSessionRecord[]> {
    await this.#parts.projects.own(userId, projectId);
    return this.#sessions.find({ project: projectId, status: "active" }).lean();
  }

  /** The transcript stays; the checkout and its checkpoints go. */
  async #archive(session: IChatSessionRecord): Promise<void> {
    const { sessions, writer, blobs } = this.#parts;
    const stopTurns = async (): Promise<void> => {
      for (const turn of await findOpenTurns(this.#turns, session)) await writer.end(turn, "stopped");
    };
    await stopTurns();
    const place = await notePlaceOf(this.#turns, session);
    const note = place.afterPosition > 0 && { $push: { notes: newNote("archive", ARCHIVE_NOTE, place) } };
    const freed = {
      drone: null,
      lastMove: null,
      checkpoint: null,
      hasUnsavedWork: false,
      publishedBase: null,
      leftFiles: {},
      unread: null,
    };
    await sessions.change(session, { status: "archived", ...freed, $inc: { epoch: 1 }, ...note }, { status: "active" });
    // Again, for a prompt that came in between.
    await stopTurns();
    await blobs.removeFolder(blobFolders.packs({ kind: "session", id: session._id }));
  }

  async #warnOfUnshippedWork(sessions: IChatSessionRecord[], force: boolean): Promise<void> {
    if (force) return;
    const warnings: string[] = [];
    for (const session of sessions) {
      const work = (await isWorking(this.#turns, session))
        ? "an unfinished turn"
        : (workOf(session) ?? (await this.#workOnOtherBranches(session)));
      if (work) warnings.push(`“${session.name}” has ${work}`);
    }
    if (warnings.length === 0) return;
    const more = warnings.length > NAMED_SESSIONS ? `, and ${warnings.length - NAMED_SESSIONS} more have work too` : "";
    throw new GadgetError(
      "unshipped_work",
      `${warnings.slice(0, NAMED_SESSIONS).join(", ")}${more}. Work that is not shipped will be lost. ` +
        "Save it first, or confirm to go on without it.",
    );
  }

  async #workOnOtherBranches({ _id }: IChatSessionRecord): Promise<string | undefined> {
    const { leftFiles = {} } = (await this.#sessions.findById(_id, "leftFiles").lean()) ?? {};
    const hasWork = Object.values(leftFiles).some(({ unshippedFiles }) => unshippedFiles > 0);
    return hasWork ? "changed files on another branch" : undefined;
  }
}

function workOf({ checkpoint, hasUnsavedWork, lastMove }: IChatSessionRecord): string | undefined {
  const files = checkpoint?.unshippedFiles ?? 0;
  if (files > 0) return `${files} changed ${files === 1 ? "file" : "files"}`;
  if (hasUnsavedWork) return "changes that are on its drone alone";
  return lastMove?.reason === "silent" ? `files set aside on “${lastMove.from.name}”` : undefined;
}
