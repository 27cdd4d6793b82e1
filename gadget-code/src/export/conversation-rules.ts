import {
  agentOf,
  EXPORT_LIMITS,
  GadgetError,
  type IAttachment,
  type ITreeNode,
  type ITurnEvent,
  LIMITS,
  wholeNumber,
} from "@gadget/api";
import { CompactionCost } from "./compaction-cost.ts";
import { damaged, type IExportedTurn, type IRecord, type ISessionRecord } from "./file-format.ts";

const MIB = 2 ** 20;
/** What a record is taken to hold besides its keys and strings. */
const FRAME_CHARACTERS = 30;
/** The common events that never add a row to a transcript. */
const ROWLESS = new Set<ITurnEvent["type"]>([
  ...(["toolStarted", "toolOutput", "toolResult", "setupOutput", "checkOutput"] as const),
  ...(["stepFinished", "checkpoint", "checkpointUploaded", "activity"] as const),
]);

/** What no single record's schema can say: that together they make one chat session. */
export class ConversationRules {
  /** By id, oldest first. */
  readonly turns = new Map<string, ITreeNode>();
  /** The hashes of those that a prompt has. */
  readonly attachments = new Set<string>();
  readonly #compactions = new CompactionCost();
  #session: ISessionRecord | undefined;
  #turn: { position: number; lastSeq: number; isEnded: boolean; rows: number } | undefined;
  #characters = 0;
  /** By agent, the thinking or answer that its last row holds. More of the same adds no row. */
  readonly #streams = new Map<string | undefined, string | undefined>();

  check(record: IRecord, characters: number): void {
    if ((record.kind === "session") === (this.#session !== undefined)) {
      throw damaged("its first record, and no other, must be the chat session");
    }
    if (record.kind !== "bytes") this.#characters += characters + FRAME_CHARACTERS;
    if (this.#characters > EXPORT_LIMITS.conversationCharacters) {
      throw tooLong(`The conversation is over ${EXPORT_LIMITS.conversationCharacters / MIB} MB`);
    }
    if (record.kind === "session") this.#checkSession(record);
    if (record.kind === "turn") this.#checkTurn(record);
    if (record.kind === "event") this.#checkEvent(record.event);
  }

  checkEnd(): void {
    if (!this.#session) throw damaged("it has no records");
    const { turnCount, leaf, marks, files } = this.#session;
    if (this.turns.size !== turnCount) throw damaged(`it has ${this.turns.size} of its ${turnCount} turns`);
    const marked = marks.flatMap(({ kind, target }) => (kind === "file" ? [] : target));
    const named = [leaf, ...marked, ...(files?.left ?? []).map(({ turn }) => turn)];
    if (named.some((id) => id !== null && !this.turns.has(id))) {
      throw damaged("its leaf, a mark or a branch's files name a turn that it does not have");
    }
  }

  #checkSession(session: ISessionRecord): void {
    if (Buffer.byteLength(JSON.stringify(session)) > EXPORT_LIMITS.sessionBytes) {
      throw tooLong(`The notes between the turns are over ${EXPORT_LIMITS.sessionBytes / MIB} MB`);
    }
    this.#session = session;
  }

  /** A parent comes before its child, so the tree has no cycle. */
  #checkTurn(turn: IExportedTurn): void {
    const { _id, parent, position, steeredInto, attachments } = turn;
    if (this.turns.size === this.#session?.turnCount) throw damaged("it has more turns than it states");
    if (this.turns.has(_id) || position <= (this.#turn?.position ?? 0)) {
      throw damaged(`turn ${position} is repeated or out of order`);
    }
    if ([parent, steeredInto].some((id) => id && !this.turns.has(id))) {
      throw damaged(`turn ${position} follows a turn that does not come before it`);
    }
    this.turns.set(_id, { _id, parent, position });
    this.#turn = { position, lastSeq: 0, isEnded: false, rows: 0 };
    this.#streams.clear();
    this.#compactions.addTurn(turn);
    this.#note(attachments);
  }

  #checkEvent(event: ITurnEvent): void {
    const turn = this.#turn;
    if (!turn) throw damaged("an event comes before any turn");
    if (turn.isEnded) throw damaged(`turn ${turn.position} has events after its end`);
    if (event.seq !== turn.lastSeq + 1) throw damaged(`turn ${turn.position} lacks event ${turn.lastSeq + 1}`);
    if (Buffer.byteLength(JSON.stringify(event)) > LIMITS.spilledEventBytes) {
      throw damaged(`event ${event.seq} of turn ${turn.position} is over ${LIMITS.spilledEventBytes / MIB} MB`);
    }
    if (this.#addsRow(event)) {
      turn.rows++;
      this.#compactions.addRow(event);
    }
    if (this.#compactions.total > EXPORT_LIMITS.compactedMessages) {
      throw tooLong(`Its compactions go over more than ${wholeNumber(EXPORT_LIMITS.compactedMessages)} messages`);
    }
    if (turn.rows * event.seq > EXPORT_LIMITS.turnArea) {
      throw tooLong(
        `Turn ${turn.position} has over ${wholeNumber(turn.rows)} rows in ${wholeNumber(event.seq)} events`,
      );
    }
    turn.lastSeq = event.seq;
    turn.isEnded = event.type === "workOrderComplete";
    if ("images" in event) this.#note(event.images);
    if ("attachments" in event) this.#note(event.attachments);
  }

  #addsRow(event: ITurnEvent): boolean {
    if (ROWLESS.has(event.type)) return false;
    const stream = event.type === "thinking" || event.type === "response" ? `${event.type} ${event.step}` : undefined;
    const goesOn = stream !== undefined && stream === this.#streams.get(agentOf(event));
    this.#streams.set(agentOf(event), stream);
    return !goesOn;
  }

  #note(attachments: IAttachment[]): void {
    for (const { hash } of attachments) this.attachments.add(hash);
  }
}

function tooLong(what: string): GadgetError {
  const nextStep = "Fork the chat session from an earlier turn and export that, or export it as Markdown.";
  return new GadgetError("too_large", `${what}, the most that can be imported. ${nextStep}`);
}
