// A tool call in one line, for the IDE and the terminal.
import type { IApprovalRequest } from "./approvals.ts";
import { countOf, duration } from "./figures.ts";
import type { IToolItem } from "./folds/transcript-items.ts";
import type { ITask } from "./turn-events.ts";

const SUBJECT_CHARACTERS = 300;

type ISummarizedCall = Pick<IToolItem, "name" | "parameters" | "result" | "subagent">;

interface IToolLook {
  /** Before, during and after the call: "Edit", "Editing", "Edited". */
  verbs: [string, string, string];
  /** The arguments that say what it acted on. */
  subject: string[];
  unit?: [string, string];
  /** Its subject is words, not code. */
  isProse?: boolean;
}

const LOOKS = new Map<string, IToolLook>([
  ["read", { verbs: ["Read", "Reading", "Read"], subject: ["path"], unit: ["line", "lines"] }],
  ["write", { verbs: ["Write", "Writing", "Wrote"], subject: ["path"] }],
  ["edit", { verbs: ["Edit", "Editing", "Edited"], subject: ["path"] }],
  [
    "search",
    {
      verbs: ["Search for", "Searching for", "Searched for"],
      subject: ["pattern"],
      unit: ["match", "matches"],
    },
  ],
  ["list", { verbs: ["List", "Listing", "Listed"], subject: ["path", "glob"], unit: ["entry", "entries"] }],
  ["shell", { verbs: ["Run", "Running", "Ran"], subject: ["command"] }],
  ["action", { verbs: ["Action", "Action", "Action"], subject: ["do", "name"] }],
  ["fetch", { verbs: ["Fetch", "Fetching", "Fetched"], subject: ["url"] }],
  ["tasks", { verbs: ["Update tasks", "Updating tasks", "Tasks"], subject: [], isProse: true }],
  ["question", { verbs: ["Ask", "Asking", "Asked"], subject: ["question"], isProse: true }],
  ["remember", { verbs: ["Remember:", "Remembering:", "Remembered:"], subject: ["text"], isProse: true }],
  [
    "recall",
    { verbs: ["Recall", "Recalling", "Recalled"], subject: ["query"], unit: ["passage", "passages"], isProse: true },
  ],
  ["subagent", { verbs: ["Subagent", "Subagent", "Subagent"], subject: ["prompt"], isProse: true }],
]);
const FORGETTING: IToolLook = { verbs: ["Forget:", "Forgetting:", "Forgot:"], subject: ["forget"], isProse: true };
const UNKNOWN_LOOK: IToolLook = { verbs: ["Call", "Calling", "Called"], subject: [] };

interface ICallSummary {
  verb: string;
  subject: string;
  facts: string[];
  isFailed: boolean;
  isProse: boolean;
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

export function summarizeCall(call: ISummarizedCall, isLive = false): ICallSummary {
  const look = lookOf(call);
  const { result } = call;
  const details = result?.details;
  const hasRun = result?.ok || details?.kind === "command";
  const isFailed = result !== undefined && (!result.ok || (details?.kind === "command" && details.exitCode !== 0));
  const verb = details?.kind === "change" && details.isNewFile ? "Created" : look.verbs[hasRun ? 2 : isLive ? 1 : 0];
  const { isProse = false } = look;
  const subject = subjectOf(call, look).slice(0, SUBJECT_CHARACTERS).toWellFormed().replace(/\s+/g, " ").trim();
  return { verb, subject, facts: factsOf(call, look), isFailed, isProse };
}

type Wording = (text: string) => string;

/** What an approval is about, such as "running npm test". */
export function topicOfRequest(request: IApprovalRequest, asCode: Wording, asProse: Wording): string {
  if ("command" in request) return `running ${asCode(request.command)}`;
  if ("path" in request) return `changing ${asCode(request.path)}`;
  if ("host" in request) return `reaching ${asCode(request.host)}`;
  if (request.kind === "fact") return request.saved ? "saving a fact" : "forgetting a fact";
  return "name" in request ? `using ${asCode(request.name)}` : `“${asProse(request.question)}”`;
}

export function currentTaskOf(tasks: ITask[]): string | undefined {
  return tasks.find(({ status }) => status === "doing")?.text;
}

export function doneOf(tasks: ITask[]): string {
  return `${tasks.filter(({ status }) => status === "done").length} of ${tasks.length} done`;
}

function lookOf({ name, parameters }: ISummarizedCall): IToolLook {
  const values = name === "remember" ? argumentsOf(parameters) : undefined;
  return values?.forget && !values.text ? FORGETTING : (LOOKS.get(name) ?? UNKNOWN_LOOK);
}

function subjectOf(call: ISummarizedCall, look: IToolLook): string {
  const details = call.result?.details;
  if (details?.kind === "change") return details.path;
  if (details?.kind === "tasks") return currentTaskOf(details.tasks) ?? "";
  if (details?.kind === "fact") return (details.saved ?? details.forgotten)?.text ?? "nothing";
  const values = argumentsOf(call.parameters) ?? {};
  const parts =
    look === UNKNOWN_LOOK ? [labelOf(call.name), ...Object.values(values)] : look.subject.map((name) => values[name]);
  const text = parts.filter((value) => typeof value === "string").join(" ");
  return text.trim() || (call.name === "list" ? "./" : "");
}

/** The model knows an MCP server's tool as `mcp__server__tool`. */
function labelOf(name: string): string {
  return name.replace(/^mcp__(.+?)__/, "$1/");
}

function factsOf({ result, subagent }: ISummarizedCall, { unit }: IToolLook): string[] {
  const calls = subagent?.items.filter((item) => item.kind === "tool").length;
  if (calls && result?.ok !== false) return [countOf(calls, "call")];
  if (!result) return [];
  const { details } = result;
  if (details?.kind === "command") {
    const ending = details.exitCode === null ? "interrupted" : `exit ${details.exitCode}`;
    return [duration(result.durationMs), details.isTimedOut ? "timed out" : ending];
  }
  if (!result.ok) return ["failed"];
  if (details?.kind === "tasks") return [doneOf(details.tasks)];
  if (details?.kind === "fact") return details.saved?.scope === "user" ? ["all projects"] : [];
  if (details?.kind !== "count" || !unit) return [];
  return [details.isPartial ? `${details.count.toLocaleString("en")}+ ${unit[1]}` : countOf(details.count, ...unit)];
}
