import type { IChangedFile, IDiffPage } from "@gadget/api";
import { FileDiff, FileMinus, FilePlus, FileSymlink, type LucideIcon } from "lucide-react";
import { fileSize } from "../ui/format.ts";

const [EXECUTABLE, LINK] = ["100755", "120000"];

const STATUSES = {
  added: { name: "added", Icon: FilePlus, colour: "text-good" },
  deleted: { name: "deleted", Icon: FileMinus, colour: "text-bad" },
  modified: { name: "modified", Icon: FileDiff, colour: "text-ink-faint" },
  renamed: { name: "renamed", Icon: FileSymlink, colour: "text-brand-ink" },
};

export function statusOf(file: IChangedFile): { name: string; Icon: LucideIcon; colour: string } {
  return STATUSES[file.oldPath === undefined ? file.status : "renamed"];
}

export function hasLink({ before, after }: IChangedFile): boolean {
  return before?.mode === LINK || after?.mode === LINK;
}

/** What a file's lines cannot show. */
export function factsOf(file: IChangedFile): string[] {
  const { oldPath, before, after } = file;
  const facts = oldPath === undefined ? [] : [`Renamed from ${oldPath}`];
  if (hasLink(file)) {
    if (!before || !after || before.mode === after.mode) return [...facts, "A symbolic link, shown as its target"];
    return [...facts, after.mode === LINK ? "A file became a symbolic link" : "A symbolic link became a file"];
  }
  if (after?.mode === EXECUTABLE && before?.mode !== EXECUTABLE) facts.push("Made executable");
  if (before?.mode === EXECUTABLE && after && after.mode !== EXECUTABLE) facts.push("No longer executable");
  return facts;
}

export function factOfDiff({ before, after }: IChangedFile, page: IDiffPage): string | undefined {
  const sizes = [before && page.oldBytes, after && page.newBytes].flatMap((size) =>
    size === null ? [] : fileSize(size),
  );
  if (page.kind === "binary") return `Binary file, ${sizes.join(" → ")}`;
  if (page.kind === "large") return `Too large to compare, ${sizes.join(" → ")}`;
  if (page.kind === "endings") return "Only line endings changed";
  return page.lines.length === 0 ? "An empty file" : undefined;
}
