// A project's files as passages. Checkouts differ, so each chat session has a tree, which lists the versions that its
// searches may find. Nothing records that a tree is complete: what is missing is worked out at each search, so whatever
// a crash, an expiry or a clearing has left out is simply uploaded again.
import { createHash } from "node:crypto";
import {
  GadgetError,
  type IFileBatch,
  type IFileIndex,
  type ITreeChange,
  type ITreeReply,
  REFERENCE_LIMITS,
} from "@gadget/api";
import { treeNameOf, versionNameOf } from "@gadget/api/digests";
import type { Connection, Model } from "mongoose";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { Passages } from "../search/passages.ts";
import { fileTreeModel, type IFileTree } from "./file-models.ts";
import { DAY_MS, FileVersions, type INewVersion } from "./file-versions.ts";

export class FileIndex {
  readonly #trees: Model<IFileTree>;
  readonly #versions: FileVersions;

  constructor(connection: Connection, passages: Passages) {
    this.#trees = fileTreeModel(connection);
    this.#versions = new FileVersions(connection, passages);
  }

  async noteTree(
    { _id, user, project }: IChatSessionRecord,
    { from, added, removed }: ITreeChange,
  ): Promise<ITreeReply> {
    const base = from === null ? { versions: [] } : await this.#trees.findOne({ project, digest: from }).lean();
    if (!base) return { missing: null };
    const gone = new Set(removed);
    const versions = [...new Set([...base.versions.filter((version) => !gone.has(version)), ...added])].sort();
    if (versions.length > REFERENCE_LIMITS.files) throw new GadgetError("too_large", "The tree has too many files.");
    const tree = { _id, user, project, digest: treeNameOf(versions), versions, usedAt: new Date() };
    await Promise.all([this.#trees.replaceOne({ _id }, tree, { upsert: true }), this.#versions.renew(tree)]);
    const indexed = await this.#versions.indexedAmong(project, versions);
    return { missing: versions.filter((version) => !indexed.has(version)) };
  }

  /** Takes only what the chat session's tree names. It may have moved on since the batch was read. */
  async addFiles(sessionId: string, { files, unfit }: IFileBatch): Promise<void> {
    const tree = await this.ofSession(sessionId);
    if (!tree) throw new GadgetError("conflict", "The index was cleared meanwhile. Ask again to start it anew.");
    const named = new Set(tree.versions);
    const offered = [...files.map(versionOf), ...unfit.map((source) => ({ source }))];
    const wanted = offered.filter(({ source }) => named.delete(source));
    await this.#versions.add(tree, wanted);
  }

  ofSession(sessionId: string): Promise<IFileTree | null> {
    return this.#trees.findById(sessionId).lean();
  }

  searchedLast(project: string): Promise<IFileTree | null> {
    return this.#trees.findOne({ project }).sort({ usedAt: -1 }).lean();
  }

  async describe(project: string): Promise<IFileIndex> {
    const tree = await this.searchedLast(project);
    const versions = tree?.versions ?? [];
    const sizes = [...(await this.#versions.indexedAmong(project, versions)).values()];
    return {
      files: sizes.filter((bytes) => bytes > 0).length,
      bytes: sizes.reduce((sum, bytes) => sum + bytes, 0),
      waitingFiles: versions.length - sizes.length,
      checkedAt: tree?.usedAt.toISOString() ?? null,
      session: tree?._id ?? null,
    };
  }

  async clear(project: string): Promise<void> {
    await this.#trees.deleteMany({ project });
    await this.#versions.remove({ project });
  }

  async expire(now: Date): Promise<void> {
    const before = (days: number): { $lt: Date } => ({ $lt: new Date(now.getTime() - days * DAY_MS) });
    await this.#trees.deleteMany({ usedAt: before(REFERENCE_LIMITS.keptDays) });
    // A version's time of use may be a day behind its tree's.
    await this.#versions.remove({ usedAt: before(REFERENCE_LIMITS.keptDays + 1) });
  }
}

function versionOf({ path, content }: IFileBatch["files"][number]): INewVersion {
  const bytes = Buffer.from(content, "base64");
  const blob = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
  return { source: versionNameOf(blob, path), file: { path, bytes } };
}
