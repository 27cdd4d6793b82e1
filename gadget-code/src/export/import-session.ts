// The file is anyone's work. It gives the conversation, the files and the choice of a model. Whatever permits or
// starts something is set here, and never read from it.
import { GadgetError, type IMark, NO_TOTALS, notesOnPath, pathTo, undoneBy } from "@gadget/api";
import { blobFolders } from "../blobs/blob-folders.ts";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
  type INotePlace,
  newNote,
} from "../chat-sessions/chat-session-model.ts";
import { blankDraft, bringToLife, FILLING_MS } from "../chat-sessions/drafts.ts";
import { branchFor } from "../chat-sessions/naming.ts";
import { purgeSession } from "../housekeeping/purge.ts";
import { newId } from "../ids.ts";
import type { IProjectRecord } from "../projects/project-model.ts";
import { leftKeyOf } from "../session-tree/branch-files.ts";
import { pathInCheckout } from "../session-tree/session-tree.ts";
import { BlobImporter } from "./blob-importer.ts";
import { ConversationRules } from "./conversation-rules.ts";
import { damaged, type IRecord, type ISessionRecord } from "./file-format.ts";
import { type IChosenModels, LocalModels } from "./local-models.ts";
import { LogImporter } from "./log-importer.ts";
import type { IExportParts } from "./parts.ts";
import { readRecords, refuseIfTooLarge } from "./read-records.ts";
import { findStartingPoint, type IStartingPoint } from "./starting-point.ts";

export interface IImportRequest {
  project: IProjectRecord;
  droneId: string | undefined;
  bytes: AsyncIterable<Uint8Array>;
  /** Zero when the request does not say. */
  statedBytes: number;
  /** Throws unless the sender is still signed in, and still waiting. */
  confirmSender(): Promise<void>;
}

export interface IImported {
  session: IChatSessionRecord;
  warnings: string[];
}

type Fields = Partial<IChatSessionWithNotes>;

export async function importSession(parts: IExportParts, request: IImportRequest): Promise<IImported> {
  const { connection, sessions, blobs } = parts;
  const { project, droneId } = request;
  refuseIfTooLarge(request.statedBytes);
  const models = await LocalModels.of(parts, project.user, droneId);
  const rules = new ConversationRules();
  const records = readRecords(inTime(request.bytes), rules);
  const _id = newId();
  try {
    const exported = (await records.next()).value as ISessionRecord;
    const chosen = models.choose(exported);
    const draft = draftOf(_id, project, exported, chosen);
    await chatSessionModel(connection).create(draft);
    const logs = new LogImporter(parts, draft, models.map);
    await fill(records, logs, new BlobImporter(parts, _id, records, rules, exported.files?.packCount ?? 0));

    const start = await findStartingPoint(parts, project, exported, droneId ?? chosen.drone);
    const files = start.lackedCommit ? null : exported.files;
    if (!files) await blobs.removeFolder(blobFolders.packs({ kind: "session", id: _id }));
    const { fields, place } = treeOf({ ...exported, files }, draft, rules, logs);
    const lacks = lacksOf(start);
    const notes = [
      ...(fields.notes ?? []),
      newNote("import", importNoteOf(draft), place),
      ...(lacks.commit && exported.files ? [newNote("archive", lacks.commit, place)] : []),
    ];

    await request.confirmSender();
    await sessions.activeProject(project.user, project._id);
    const session = await bringToLife(sessions, draft, { ...start.fields, ...fields, notes });
    return { session, warnings: [...Object.values(lacks), ...chosen.warnings] };
  } catch (error) {
    // Should this fail too, the purge of deleted chat sessions frees the draft.
    await purgeSession(connection, _id).catch(() => undefined);
    throw error;
  } finally {
    await records.return();
  }
}

/** Nothing may be added to a draft once the purge can take it. */
async function* inTime(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const deadline = Date.now() + FILLING_MS;
  for await (const chunk of bytes) {
    if (Date.now() > deadline) {
      throw new GadgetError("too_large", "The upload took over an hour. Export the chat session without its files.");
    }
    yield chunk;
  }
}

function draftOf(
  _id: string,
  project: IProjectRecord,
  { name, effort, mode }: ISessionRecord,
  { model, fallback }: IChosenModels,
): IChatSessionWithNotes {
  return {
    ...blankDraft(),
    ...{ _id, user: project.user, project: project._id, name, branch: branchFor(_id, name), effort, mode },
    ...{ provider: model.provider, selectedModel: model.llm, fallback, approvals: "ask", importId: newId() },
    ...{ drone: null, baseBranch: null, publishedBase: null, checkpoint: null, undoneTurns: [], notes: [] },
    stats: { ...NO_TOTALS, turnCount: 0, throughPosition: 0 },
  };
}

async function fill(records: AsyncIterable<IRecord>, logs: LogImporter, blobs: BlobImporter): Promise<void> {
  for await (const record of records) {
    if (record.kind === "turn") await logs.addTurn(record);
    else if (record.kind === "event") await logs.addEvent(record.event);
    else if (record.kind === "attachment") await blobs.addAttachment(record);
    else if (record.kind === "pack") await blobs.addPack(record);
    else throw damaged("some bytes belong to no attachment or pack");
  }
  blobs.checkEnd();
  await logs.finish();
}

/** All that refers to turns, with their ids here, and the place for a note about this moment. */
function treeOf(
  exported: ISessionRecord,
  { branch }: IChatSessionRecord,
  rules: ConversationRules,
  logs: LogImporter,
): { fields: Fields; place: INotePlace } {
  const { files } = exported;
  const turns = [...rules.turns.values()];
  const path = pathTo(turns, exported.leaf);
  const [last, newest] = [path.at(-1), turns.at(-1)];
  const throughPosition = newest?.position ?? 0;
  const nextPosition = throughPosition + 1;
  const leaf = last ? { _id: logs.idOf(last._id), position: last.position } : null;
  const notes = exported.notes.map(({ turn, ...note }) => ({ ...note, ...(turn && { turn: logs.idOf(turn) }) }));
  const left = (files?.left ?? []).map(({ turn, checkpoint }) => [
    leftKeyOf(turn && logs.idOf(turn)),
    { ...checkpoint, branch },
  ]);
  const fields: Fields = {
    notes,
    marks: exported.marks.map((mark) => markOf(mark, logs)),
    undoneTurns: undoneBy(notesOnPath(notes, path)),
    stats: { ...exported.totals, throughPosition },
    checkpoint: files && { ...files.checkpoint, branch },
    leftFiles: Object.fromEntries(left),
    ...(last !== newest && { lastSwitch: { count: 1, leaf, nextPosition } }),
  };
  return { fields, place: { afterPosition: last?.position ?? 0, nextPosition } };
}

function markOf({ kind, target }: IMark, logs: LogImporter): IMark {
  try {
    return { kind, target: kind === "file" ? pathInCheckout(target) : logs.idOf(target) };
  } catch {
    throw damaged("a pinned file is outside the checkout");
  }
}

function importNoteOf({ branch }: IChatSessionRecord): string {
  return (
    `This chat session was imported from a file, onto the git branch ${branch}. ` +
    "Ignored files, running processes and check results did not come along."
  );
}

function lacksOf({ lackedCommit, lackedBranch }: IStartingPoint): { commit?: string; branch?: string } {
  return {
    ...(lackedCommit && {
      commit:
        `The files were not imported: they build on commit ${lackedCommit.slice(0, 10)}, which this project's repository lacks. ` +
        "Later work starts from a fresh checkout. To get them, add that commit to the repository and import again.",
    }),
    ...(lackedBranch && {
      branch: `This project's repository lacks the base branch ${lackedBranch}, so its default branch takes that place.`,
    }),
  };
}
