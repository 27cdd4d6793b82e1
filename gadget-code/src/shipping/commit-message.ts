import { basename } from "node:path/posix";
import type { IBranchStatus, IChatMessage } from "@gadget/api";
import { nameFromPrompt } from "../chat-sessions/naming.ts";

const NAMED_FILES = 3;
const LONGEST_SUBJECT = 100;
const VERBS = { added: "Add", modified: "Update", deleted: "Remove" };

const INSTRUCTION =
  "Write the git commit message for the diff that you are given. The first line says what the change does, in the " +
  "imperative and in at most 60 characters. If more needs saying, add an empty line and one short paragraph. " +
  "Reply with the message alone.";

function subjectOf(prompt: string): string {
  return nameFromPrompt(prompt)
    .replace(/\.$/, "")
    .replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
}

function describeFiles({ items, total }: IBranchStatus["uncommitted"]): string {
  const [status = "modified", ...others] = new Set(items.map((file) => file.status));
  const names = items.slice(0, NAMED_FILES).map(({ path }) => basename(path));
  const more = total > NAMED_FILES ? ` and ${total - NAMED_FILES} more` : "";
  return `${VERBS[others.length > 0 ? "modified" : status]} ${names.join(", ")}${more}`;
}

/** The message that needs no model. `prompts` are those since the last commit, oldest first. */
export function plainMessageOf(status: IBranchStatus, branch: string, prompts: string[]): string {
  if (status.merge) return `Merge ${status.merge.isOfBase ? status.baseBranch : "incoming commits"} into ${branch}`;
  if (status.uncommitted.total === 0) return "";
  const [subject = describeFiles(status.uncommitted), ...later] = new Set(prompts.map(subjectOf).filter(Boolean));
  return [subject, later.map((line) => `- ${line}`).join("\n")].join("\n\n").trim();
}

export function questionAbout(diff: string): IChatMessage[] {
  return [
    { role: "system", content: INSTRUCTION },
    { role: "user", content: diff },
  ];
}

/** Null for a reply that is talk, and no commit message. */
export function messageIn(reply: string): string | null {
  const text = (/```.*\n([\s\S]*?)```/.exec(reply)?.[1] ?? reply).trim();
  const [first = "", ...rest] = text.split(/\r?\n/);
  const subject = first.trim().replace(/^(["`]|\*\*)(.*)\1$/, "$2");
  if (subject === "" || subject.length > LONGEST_SUBJECT || subject.endsWith(":")) return null;
  return [subject, rest.join("\n").trim()].join("\n\n").trim();
}
