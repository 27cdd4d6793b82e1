// Tells the model the saved facts. A note holds only what the context lacks or has wrong, and is added where a pin would
// be, so no message that was sent before ever changes. What was told is read back from the context itself, which is
// why a branch, a fork or another drone needs no record of it.
import {
  FACT_NOTE_HEADING,
  factLineOf,
  factNoteIn,
  type IBriefFact,
  type IChatMessage,
  type IFactChange,
  shortIdOf,
} from "@gadget/api";
import { roomIn } from "../resources/excerpts.ts";

const SHARE = 1 / 20;
const RETRACTED = "no longer holds. Disregard it.";
const MORE = "More facts are saved than fit here. Find them with recall.";
const LINE = /^- (\w+) (.*)$/;
const RECEIPT = /^Saved as (\w+)\./;

/** By short id. One that the agent saved itself has no line yet. */
type ITold = Map<string, string | undefined>;

export class FactNotes {
  #facts: readonly IBriefFact[];

  /** `facts` are newest first. */
  constructor(
    facts: readonly IBriefFact[],
    private readonly window: () => number,
  ) {
    this.#facts = facts;
  }

  /** So that a summary later in this turn is followed by the facts as the agent left them. */
  apply({ saved, forgotten }: IFactChange): void {
    const others = this.#facts.filter(({ _id }) => _id !== saved?._id && _id !== forgotten?._id);
    this.#facts = saved ? [saved, ...others] : others;
  }

  /** The note that brings these messages up to date, if they need one. */
  missingFrom(messages: readonly IChatMessage[]): string | undefined {
    const told = toldIn(messages);
    const all = new Map(this.#facts.map((fact) => [shortIdOf(fact), factLineOf(fact)]));
    const fitting = fittingIn(roomIn(this.window(), SHARE), all);
    const isWrong = (id: string, line: string | undefined): boolean =>
      !all.has(id) || (line ?? all.get(id)) !== all.get(id);
    const lacksHint = fitting.size < all.size && !messages.some((message) => noteOf(message).includes(`\n${MORE}`));
    const lines = [
      ...[...fitting].flatMap(([id, line]) => (told.get(id) === line ? [] : line)),
      ...[...told].flatMap(([id, line]) => (!fitting.has(id) && isWrong(id, line) ? `- ${id} ${RETRACTED}` : [])),
      ...(lacksHint ? [MORE] : []),
    ];
    return lines.length > 0 ? [FACT_NOTE_HEADING, ...lines].join("\n") : undefined;
  }
}

/** How `remember` begins its answer. */
export function receiptFor(fact: IBriefFact): string {
  return `Saved as ${shortIdOf(fact)}.`;
}

/** A summary that retold the facts would keep them after they were forgotten. */
export function withoutFactNotes(messages: readonly IChatMessage[]): IChatMessage[] {
  return messages.flatMap((message) => {
    const { length } = noteOf(message);
    if (length === 0) return message;
    const content = message.content.slice(length).trimStart();
    return content ? { ...message, content } : [];
  });
}

function noteOf({ role, content }: IChatMessage): string {
  return role === "user" ? factNoteIn(content) : "";
}

function toldIn(messages: readonly IChatMessage[]): ITold {
  const told: ITold = new Map();
  for (const message of messages) {
    const savedId = message.role === "tool" && /remember/i.test(message.name) && RECEIPT.exec(message.content)?.[1];
    if (savedId) told.set(savedId, undefined);
    for (const line of noteOf(message).split("\n")) {
      const [, id, rest] = LINE.exec(line) ?? [];
      if (id && rest === RETRACTED) told.delete(id);
      else if (id) told.set(id, line);
    }
  }
  return told;
}

/** One long fact does not keep out the shorter ones after it. */
function fittingIn(room: number, lines: Map<string, string>): Map<string, string> {
  const fitting = new Map<string, string>();
  let left = room;
  for (const [id, line] of lines) {
    const size = Buffer.byteLength(line) + 1;
    if (size > left) continue;
    fitting.set(id, line);
    left -= size;
  }
  return fitting;
}
