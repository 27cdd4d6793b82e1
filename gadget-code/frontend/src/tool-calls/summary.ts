import type { IToolItem } from "@gadget/api";
import { FilePen, FilePlus, FileText, FolderTree, type LucideIcon, Search, SquareTerminal, Wrench } from "lucide-react";
import { countOf, duration } from "../ui/format.ts";

const SUBJECT_CHARACTERS = 300;

interface IToolLook {
  icon: LucideIcon;
  /** Before, during and after the call: "Edit", "Editing", "Edited". */
  verbs: [string, string, string];
  /** The arguments that say what it acted on. */
  subject: string[];
  unit?: [string, string];
}

const LOOKS = new Map<string, IToolLook>([
  ["read", { icon: FileText, verbs: ["Read", "Reading", "Read"], subject: ["path"], unit: ["line", "lines"] }],
  ["write", { icon: FilePlus, verbs: ["Write", "Writing", "Wrote"], subject: ["path"] }],
  ["edit", { icon: FilePen, verbs: ["Edit", "Editing", "Edited"], subject: ["path"] }],
  [
    "search",
    {
      icon: Search,
      verbs: ["Search for", "Searching for", "Searched for"],
      subject: ["pattern"],
      unit: ["match", "matches"],
    },
  ],
  [
    "list",
    { icon: FolderTree, verbs: ["List", "Listing", "Listed"], subject: ["path", "glob"], unit: ["entry", "entries"] },
  ],
  ["shell", { icon: SquareTerminal, verbs: ["Run", "Running", "Ran"], subject: ["command"] }],
]);
const UNKNOWN_LOOK: IToolLook = { icon: Wrench, verbs: ["Call", "Calling", "Called"], subject: [] };

interface ICallSummary {
  icon: LucideIcon;
  verb: string;
  subject: string;
  facts: string[];
  isFailed: boolean;
}

/** Undefined when the model wrote something other than a JSON object. */
export function argumentsOf(parameters: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(parameters);
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}

export function summarizeCall(call: IToolItem, isLive = false): ICallSummary {
  const look = LOOKS.get(call.name) ?? UNKNOWN_LOOK;
  const { result } = call;
  const details = result?.details;
  const hasRun = result?.ok || details?.kind === "command";
  const isFailed = result !== undefined && (!result.ok || (details?.kind === "command" && details.exitCode !== 0));
  const verb = details?.kind === "change" && details.isNewFile ? "Created" : look.verbs[hasRun ? 2 : isLive ? 1 : 0];
  return { icon: look.icon, verb, subject: subjectOf(call, look), facts: factsOf(call, look), isFailed };
}

function subjectOf(call: IToolItem, look: IToolLook): string {
  if (look === UNKNOWN_LOOK) return call.name;
  if (call.result?.details?.kind === "change") return call.result.details.path;
  const values = argumentsOf(call.parameters);
  const text = look.subject
    .map((name) => values?.[name])
    .filter((value) => typeof value === "string")
    .join(" ");
  return text.slice(0, SUBJECT_CHARACTERS).replace(/\s+/g, " ").trim() || (call.name === "list" ? "./" : "");
}

function factsOf({ result }: IToolItem, { unit }: IToolLook): string[] {
  if (!result) return [];
  const { details } = result;
  if (details?.kind === "command") {
    const ending = details.exitCode === null ? "interrupted" : `exit ${details.exitCode}`;
    return [duration(result.durationMs), details.isTimedOut ? "timed out" : ending];
  }
  if (!result.ok) return ["failed"];
  if (details?.kind !== "count" || !unit) return [];
  return [details.isPartial ? `${details.count.toLocaleString("en")}+ ${unit[1]}` : countOf(details.count, ...unit)];
}
