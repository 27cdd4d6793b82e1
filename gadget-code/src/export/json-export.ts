import {
  checkpointsOfTurn,
  GadgetError,
  hasCode,
  type ICheckpoint,
  type IModelChoice,
  type ISessionNote,
} from "@gadget/api";
import { blobFolders } from "../blobs/blob-folders.ts";
import type { IBlobEntry } from "../blobs/blobs.ts";
import { newNote } from "../chat-sessions/chat-session-model.ts";
import { leftKeyOf } from "../session-tree/branch-files.ts";
import { ConversationRules } from "./conversation-rules.ts";
import { aliasOf, FORMAT, type IRecord, type ISessionRecord, VERSION, withOtherIds } from "./file-format.ts";
import type { IExportParts } from "./parts.ts";
import { readRecords, refuseIfTooLarge } from "./read-records.ts";
import { confirmUnfreed, type ISnapshot, pagesOf, turnsOf } from "./snapshot.ts";

/** The newest files that the service has, and how far each running turn's log had got by then. */
interface IProgress {
  checkpoint: ICheckpoint | null;
  hasUnsavedWork: boolean;
  lastSeqs: Map<string, number>;
}

const SENT_AT_ONCE = 64 * 1024;
/** Base64 takes a third more. The rest is for the records around it. */
const TEXT_PER_BYTE = 1.34;
const TEXT_PER_BLOB = 250;
const WITHOUT_FILES = "The chat session was exported without its files. Later work starts from a fresh checkout.";
const UNSAVED = "The last changes before the export were on its drone alone, and are not in these files.";

/** Refuses before the first byte, and so with a message, what an import would refuse. */
export async function jsonOf(
  parts: IExportParts,
  snapshot: ISnapshot,
  withoutFiles: boolean,
): Promise<AsyncIterable<Buffer>> {
  const { blobs } = parts;
  const id = snapshot.session._id;
  const progress = await progressOf(parts, snapshot);
  const packFolder = blobFolders.packs({ kind: "session", id });
  const packs = withoutFiles || !progress.checkpoint ? [] : await blobs.list(packFolder);
  const session = sessionRecordOf(snapshot, progress, packs.length);
  const conversation = (): AsyncGenerator<IRecord> => conversationOf(parts, snapshot, session, progress);

  const { bytes, hashes } = await rehearse(conversation());
  // One that was uploaded and never sent is not part of the conversation.
  const attachments = (await blobs.list(blobFolders.attachments(id))).filter(({ name }) => hashes.has(name));
  const sizeOf = ({ length }: IBlobEntry): number => length * TEXT_PER_BYTE + TEXT_PER_BLOB;
  refuseIfTooLarge([...attachments, ...packs].reduce((sum, blob) => sum + sizeOf(blob), bytes));

  async function* bytesOf(folder: string, name: string): AsyncGenerator<IRecord> {
    for await (const chunk of (await blobs.open(folder, name)).stream) {
      yield { kind: "bytes", base64: chunk.toString("base64") };
    }
  }
  async function* records(): AsyncGenerator<IRecord> {
    yield* conversation();
    for (const { name, length } of attachments) {
      yield { kind: "attachment", hash: name, size: length };
      yield* bytesOf(blobFolders.attachments(id), name);
    }
    for (const { name, length, metadata } of packs) {
      yield { kind: "pack", commit: name, previous: metadata.previous as string | null, size: length };
      yield* bytesOf(packFolder, name);
    }
    await confirmUnfreed(parts, snapshot);
  }
  return fileOf(records());
}

/** Reads the conversation as an import would. */
async function rehearse(records: AsyncIterable<IRecord>): Promise<{ bytes: number; hashes: Set<string> }> {
  const rules = new ConversationRules();
  let bytes = 0;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of fileOf(records)) {
      bytes += chunk.length;
      yield chunk;
    }
  }
  try {
    for await (const _record of readRecords(counted(), rules));
  } catch (error) {
    if (!(hasCode(error, "invalid") && error.cause)) throw error;
    throw new GadgetError(
      "conflict",
      `The JSON could not be imported again, as ${error.cause}. Export it as Markdown.`,
    );
  }
  return { bytes, hashes: rules.attachments };
}

/** A record a line. */
async function* fileOf(records: AsyncIterable<IRecord>): AsyncGenerator<Buffer> {
  let text = `{"format":"${FORMAT}","version":${VERSION},"records":[`;
  let separator = "\n";
  for await (const record of records) {
    text += separator + JSON.stringify(record);
    separator = ",\n";
    if (text.length < SENT_AT_ONCE) continue;
    yield Buffer.from(text);
    text = "";
  }
  yield Buffer.from(`${text}\n]}\n`);
}

async function progressOf(parts: IExportParts, { session, path }: ISnapshot): Promise<IProgress> {
  const progress = { checkpoint: session.checkpoint, hasUnsavedWork: session.hasUnsavedWork, lastSeqs: new Map() };
  if (session.status !== "active") return progress;
  for (const { _id } of path.filter(({ position }) => position > session.stats.throughPosition)) {
    const events = await parts.log.read({ _id, session: session._id });
    const { uploaded, callsSinceUpload } = checkpointsOfTurn(events);
    progress.lastSeqs.set(_id, events.length);
    if (uploaded) Object.assign(progress, { checkpoint: uploaded, hasUnsavedWork: false });
    progress.hasUnsavedWork ||= callsSinceUpload.length > 0;
  }
  if (!session.hasUnsavedWork || path.some(({ isOpen }) => isOpen)) return progress;
  try {
    const { drone, checkout } = await parts.checkouts.addressOf(session);
    const checkpoint = await parts.requests.ask(drone, "saveCheckout", { checkout });
    return { ...progress, checkpoint, hasUnsavedWork: false };
  } catch (error) {
    if (!(error instanceof GadgetError)) throw error;
    return progress;
  }
}

function aliased({ provider, llm }: IModelChoice): IModelChoice {
  return { provider: aliasOf(provider), llm };
}

function sessionRecordOf(
  { session, outline, path }: ISnapshot,
  progress: IProgress,
  packCount: number,
): ISessionRecord {
  const { name, effort, mode, fallback, baseBranch, baseCommit, marks = [], leftFiles = {} } = session;
  const { throughPosition: _position, ...totals } = session.stats;
  const { checkpoint, hasUnsavedWork } = progress;
  const left = [null, ...outline.map(({ _id }) => _id)].flatMap((turn) => {
    const files = leftFiles[leftKeyOf(turn)];
    return files ? { turn, checkpoint: files } : [];
  });
  const files = checkpoint && packCount > 0 ? { checkpoint, left, packCount } : null;
  const place = { afterPosition: path.at(-1)?.position ?? 0, nextPosition: (outline.at(-1)?.position ?? 0) + 1 };
  const notes: ISessionNote[] = [...session.notes];
  if (checkpoint && !files) notes.push(newNote("archive", WITHOUT_FILES, place));
  else if (hasUnsavedWork) notes.push(newNote("move", UNSAVED, place));
  return {
    ...{ kind: "session", name, model: aliased({ provider: session.provider, llm: session.selectedModel }) },
    ...{ fallback: fallback && aliased(fallback), effort, mode, baseBranch, baseCommit },
    ...{ leaf: path.at(-1)?._id ?? null, turnCount: outline.length, totals, notes, marks, files },
  };
}

async function* conversationOf(
  parts: IExportParts,
  { outline }: ISnapshot,
  session: ISessionRecord,
  { lastSeqs }: IProgress,
): AsyncGenerator<IRecord> {
  yield session;
  for await (const turn of turnsOf(parts, outline)) {
    const { _id, parent, position, branchName, fallback, effort, mode, isSteering, steeredInto } = turn;
    yield {
      ...{ kind: "turn", _id, parent, position, branchName, createdAt: turn.createdAt.toISOString() },
      ...{ model: aliased(turn), fallback: fallback && aliased(fallback), effort, mode, isSteering, steeredInto },
      ...{ prompt: turn.prompt, attachments: turn.attachments },
    };
    const lastSeq = lastSeqs.get(_id) ?? Number.POSITIVE_INFINITY;
    for await (const events of pagesOf(parts.log, turn)) {
      for (const event of events)
        if (event.seq <= lastSeq) yield { kind: "event", event: withOtherIds(event, aliased) };
    }
  }
}
