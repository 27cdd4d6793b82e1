import {
  countOf,
  EMPTY_TRANSCRIPT,
  extendTranscript,
  type ISessionNote,
  type ITranscript,
  notesOnPath,
} from "@gadget/api";
import { branchOf } from "../chat-sessions/chat-session-model.ts";
import { asCodeSpan } from "../markdown-code.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import { blocksOfItems, blocksOfPrompt, line } from "./markdown-items.ts";
import { asPlainText } from "./markdown-text.ts";
import type { IExportParts } from "./parts.ts";
import { confirmUnfreed, type ISnapshot, pagesOf, turnsOf } from "./snapshot.ts";

/** The present branch, a turn at a time. */
export async function* markdownOf(parts: IExportParts, snapshot: ISnapshot): AsyncGenerator<string> {
  const { session, path } = snapshot;
  const notes = new Map<number, ISessionNote[]>();
  for (const note of notesOnPath(session.notes, path)) {
    const together = notes.get(note.afterPosition);
    if (together) together.push(note);
    else notes.set(note.afterPosition, [note]);
  }
  const notesAfter = (position: number): string[] =>
    (notes.get(position) ?? []).map(({ text }) => line("Note", asPlainText(text)));

  yield textOf([...(await headingOf(parts, snapshot)), ...notesAfter(0)]).trimStart();
  for await (const turn of turnsOf(parts, path)) {
    let transcript = EMPTY_TRANSCRIPT;
    for await (const events of pagesOf(parts.log, turn)) transcript = extendTranscript(transcript, events);
    // A message that steered a turn is shown within it.
    const blocks = turn.steeredInto ? [] : blocksOfTurn(turn, transcript, session.undoneTurns.includes(turn._id));
    yield textOf([...blocks, ...notesAfter(turn.position)]);
  }
  await confirmUnfreed(parts, snapshot);
}

function textOf(blocks: string[]): string {
  return blocks.map((block) => block && `\n${block}\n`).join("");
}

async function headingOf({ connection }: IExportParts, { session, project, path }: ISnapshot): Promise<string[]> {
  const used = await turnModel(connection).distinct("llm", { _id: { $in: path.map(({ _id }) => _id) } });
  const models = used.length > 0 ? used : [session.selectedModel];
  const facts = [
    line("Project", asPlainText(project.name)),
    line("Git branch", asCodeSpan(branchOf(session))),
    line(models.length > 1 ? "Models" : "Model", models.map(asCodeSpan).join(", ")),
  ];
  return [`# ${asPlainText(session.name)}`, facts.map((fact) => `- ${fact}`).join("\n")];
}

function blocksOfTurn(turn: ITurnRecord, { items, changes, end }: ITranscript, isUndone: boolean): string[] {
  const time = `${turn.createdAt.toISOString().slice(0, 16).replace("T", " ")} UTC`;
  return [
    `## Turn ${turn.position}`,
    `${time} · ${asCodeSpan(turn.llm)} · ${turn.mode} mode`,
    ...blocksOfPrompt(turn.prompt, turn.attachments),
    ...blocksOfItems(items),
    end?.status === "finished" ? "" : lineOfEnd(end),
    ...(changes?.total ? blocksOfChanges(changes, isUndone) : []),
  ];
}

function lineOfEnd(end: ITranscript["end"]): string {
  if (!end) return line("Unfinished", "when this was exported");
  return line(end.status === "error" ? "Failed" : "Stopped", asPlainText(end.error ?? ""));
}

function blocksOfChanges({ files, total }: NonNullable<ITranscript["changes"]>, isUndone: boolean): string[] {
  const rows = files.map(({ path, status, added, removed, isBinary }) =>
    [asCodeSpan(path), status, isBinary ? "binary" : `+${added} −${removed}`].join(" · "),
  );
  if (total > files.length) rows.push(`and ${total - files.length} more`);
  const heading = line("Changed", countOf(total, "file"), ...(isUndone ? ["undone"] : []));
  return [heading, rows.map((row) => `- ${row}`).join("\n")];
}
