import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { type ITurnEvent, LIMITS } from "@gadget/api";
import { blobFolders } from "../blobs/blob-folders.ts";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import { Filler } from "../chat-sessions/drafts.ts";
import { newId } from "../ids.ts";
import { batchModel, type IBatchRecord } from "../turns/batch-model.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import { type IExportedTurn, type ModelMapping, withOtherIds } from "./file-format.ts";
import type { IExportParts } from "./parts.ts";

interface IOpenLog {
  turn: IExportedTurn;
  lastSeq: number;
  lastAt: number;
  isEnded: boolean;
}

const ERROR_CHARACTERS = 10_000;

/**
 * Stores a file's turns and events in a draft. It writes past the turn writer, so no usage is counted, nobody is told,
 * and no check result in a log becomes its turn's.
 */
export class LogImporter {
  readonly #ids = new Map<string, string>();
  readonly #turns: Filler<ITurnRecord>;
  readonly #batches: Filler<IBatchRecord>;
  #log: IOpenLog | undefined;
  /** The open batch's events, as JSON. */
  #events: string[] = [];
  #bytes = 0;

  constructor(
    private readonly parts: IExportParts,
    private readonly draft: IChatSessionRecord,
    private readonly mapModel: ModelMapping,
  ) {
    this.#batches = new Filler(batchModel(parts.connection));
    // The search reads a turn's log as soon as the turn is there.
    this.#turns = new Filler(turnModel(parts.connection), this.#batches);
  }

  /** The id here of a turn in the file, which may be named before it comes. */
  idOf(exported: string): string {
    const id = this.#ids.get(exported) ?? newId();
    this.#ids.set(exported, id);
    return id;
  }

  async addTurn(turn: IExportedTurn): Promise<void> {
    await this.#stopUnended();
    this.#log = { turn, lastSeq: 0, lastAt: Date.parse(turn.createdAt), isEnded: false };
  }

  async addEvent(exported: ITurnEvent): Promise<void> {
    const log = this.#log as IOpenLog;
    const event = withOtherIds(exported, this.mapModel);
    if (event.type === "steered") event.id = this.idOf(event.id);
    // A switch of branch goes back to these files, and Ship would then offer to push to the git branch that they name.
    if (event.type === "checkpoint") event.checkpoint.branch = this.draft.branch;
    const json = await this.#storedFormOf(event);
    const bytes = Buffer.byteLength(json) + 1;
    if (this.#bytes + bytes > LIMITS.batchBytes) await this.#closeBatch(log);
    this.#events.push(json);
    this.#bytes += bytes;
    Object.assign(log, { lastSeq: event.seq, lastAt: event.at, isEnded: event.type === "workOrderComplete" });
    if (event.type !== "workOrderComplete") return;
    await this.#closeBatch(log);
    await this.#storeTurn(log.turn, { status: event.status, error: event.error?.slice(0, ERROR_CHARACTERS) });
  }

  async finish(): Promise<void> {
    await this.#stopUnended();
    await this.#turns.flush();
  }

  /** A turn that was running or waiting must not go on here. */
  async #stopUnended(): Promise<void> {
    if (!this.#log || this.#log.isEnded) return;
    const { lastSeq, lastAt } = this.#log;
    await this.addEvent({ seq: lastSeq + 1, at: Math.max(0, lastAt), type: "workOrderComplete", status: "stopped" });
  }

  async #storedFormOf(event: ITurnEvent): Promise<string> {
    const json = JSON.stringify(event);
    if (Buffer.byteLength(json) < LIMITS.eventBytes) return json;
    const bytes = Buffer.from(json);
    const blob = createHash("sha256").update(bytes).digest("hex");
    await this.parts.blobs.put(blobFolders.events(this.draft._id), blob, Readable.from([bytes]));
    return JSON.stringify({ seq: event.seq, type: "spilled", blob });
  }

  async #closeBatch({ turn, lastSeq, isEnded }: IOpenLog): Promise<void> {
    const batch: IBatchRecord = {
      session: this.draft._id,
      turn: this.idOf(turn._id),
      firstSeq: lastSeq - this.#events.length + 1,
      lastSeq,
      epoch: 0,
      endedBy: isEnded ? "server" : undefined,
      events: `[${this.#events.join(",")}]`,
    };
    this.#events = [];
    this.#bytes = 0;
    await this.#batches.add(batch, batch.events.length);
  }

  #storeTurn(turn: IExportedTurn, end: Pick<ITurnRecord, "status" | "error">): Promise<void> {
    const { position, branchName, effort, mode, prompt, attachments, isSteering, parent, steeredInto, fallback } = turn;
    const { user, project, _id: session } = this.draft;
    const _id = this.idOf(turn._id);
    const record: ITurnRecord = {
      ...{ _id, user, project, session, position, branchName, effort, mode, prompt, attachments, isSteering, ...end },
      ...this.mapModel(turn.model, false),
      fallback: fallback && this.mapModel(fallback, false),
      createdAt: new Date(turn.createdAt),
      parent: parent && this.idOf(parent),
      steeredInto: steeredInto && this.idOf(steeredInto),
      clientId: _id,
      isOpen: false,
      isIndexDue: true,
      isStopRequested: false,
      isWaitingForApproval: false,
      answers: [],
    };
    return this.#turns.add(record, prompt.length);
  }
}
