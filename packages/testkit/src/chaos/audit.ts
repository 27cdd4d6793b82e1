import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { EMPTY_TRANSCRIPT, extendTranscript, type IToolItem, type ITurnEvent, isOpenStatus } from "@gadget/api";
import type { Stack } from "../stack.ts";
import { type ITask, LEDGER } from "./task.ts";

export interface IPlayedTurn {
  id: string;
  session: { _id: string };
  task: ITask;
}

export interface IAudit {
  /** What happened, to show that the run tested something. */
  seen: Record<"events" | "commands" | "handovers" | "resumes" | "discarded steps" | "unknown outcomes", number>;
  /** Each list must be empty. */
  violations: Record<
    "lost or doubled events" | "repeated commands" | "stuck turns" | "failed turns" | "lost files",
    string[]
  >;
}

export async function audit(
  stack: Stack,
  turns: IPlayedTurn[],
  broadcasts: Map<string, ITurnEvent[]>,
): Promise<IAudit> {
  const runs = await countCommandRuns(join(stack.folder, "drones"));
  const { seen, violations }: IAudit = {
    seen: { events: 0, commands: runs.size, handovers: 0, resumes: 0, "discarded steps": 0, "unknown outcomes": 0 },
    violations: {
      "lost or doubled events": [],
      "repeated commands": [],
      "stuck turns": [],
      "failed turns": [],
      "lost files": [],
    },
  };
  violations["repeated commands"] = [...runs]
    .filter(([, count]) => count > 1)
    .map(([mark, count]) => `${mark} ran ${count} times`);

  for (const turn of turns) {
    const { status, error } = await stack.api.getTurn({ id: turn.id });
    const events = await stack.bench.events(turn.id);
    const count = (isOne: (event: ITurnEvent) => boolean): number => events.filter(isOne).length;
    seen.events += events.length;
    seen.handovers += count(({ type }) => type === "handover");
    seen.resumes += count((event) => event.type === "notice" && event.text.includes("restarted"));
    seen["discarded steps"] += count(({ type }) => type === "stepDiscarded");
    seen["unknown outcomes"] += count(
      (event) => event.type === "toolResult" && event.response.includes("outcome is unknown"),
    );

    const note = (kind: keyof IAudit["violations"], faults: string[]): number =>
      violations[kind].push(...faults.map((fault) => `${turn.task.key}: ${fault}`));
    note("lost or doubled events", faultsOfNumbering(events, broadcasts.get(turn.id) ?? []));
    if (isOpenStatus(status))
      note("stuck turns", [`still ${status} after ${JSON.stringify(events.at(-1))?.slice(0, 200)}`]);
    else if (status !== "finished") note("failed turns", [`${status}: ${error}`]);
    else {
      note("lost or doubled events", faultsOfContent(turn.task, events));
      note("lost files", await missingFiles(stack, turn, events));
    }
  }
  violations["failed turns"].push(...stack.model.faults.map((fault) => `the model refused a history: ${fault}`));
  return { seen, violations };
}

async function countCommandRuns(folder: string): Promise<Map<string, number>> {
  const runs = new Map<string, number>();
  for (const path of (await readdir(folder, { recursive: true })).filter((name) => basename(name) === LEDGER)) {
    for (const mark of (await readFile(join(folder, path), "utf8")).split("\n").filter(Boolean)) {
      runs.set(mark, (runs.get(mark) ?? 0) + 1);
    }
  }
  return runs;
}

function faultsOfNumbering(stored: ITurnEvent[], broadcast: ITurnEvent[]): string[] {
  const faults = stored.flatMap(({ seq }, index) =>
    seq === index + 1 ? [] : [`event ${index + 1} is numbered ${seq}`],
  );
  const shown = new Set<number>();
  for (const event of broadcast) {
    if (shown.has(event.seq)) faults.push(`event ${event.seq} was broadcast twice`);
    if (!isDeepStrictEqual(event, stored[event.seq - 1]))
      faults.push(`event ${event.seq} was shown, and is not stored so`);
    shown.add(event.seq);
  }
  return faults.slice(0, 3);
}

function faultsOfContent({ steps }: ITask, events: ITurnEvent[]): string[] {
  const { items } = extendTranscript(EMPTY_TRANSCRIPT, events);
  const textOf = (kind: string): string =>
    items.flatMap((item) => (item.kind === kind && "text" in item ? item.text : [])).join("");
  const said = steps.flatMap(({ say }) => say ?? []).join("");
  // After a handover that lost changes, a model that had already answered is asked once more.
  const lastAnswer = [steps.at(-1)?.say ?? []].flat().join("");
  const extraAnswers = events.filter((event) => event.type === "handover" && event.lostCalls.length > 0).length;
  const allowed = Array.from({ length: extraAnswers + 1 }, (_, extra) => said + lastAnswer.repeat(extra));
  const calls = steps.flatMap((step) => step.calls ?? []).map(([, args]) => JSON.stringify(args));
  const tools = toolsOf(events);
  const results = events.filter(({ type }) => type === "toolResult");
  return [
    allowed.includes(textOf("response")) || "the answer is not what the model said",
    textOf("thinking") === steps.flatMap(({ think }) => think ?? []).join("") ||
      "the thinking is not what the model thought",
    isDeepStrictEqual(
      tools.map(({ parameters }) => parameters),
      calls,
    ) || "the calls are not those that the model made",
    (results.length === tools.length && tools.every(({ result }) => result)) || "a call has no result, or two",
  ].filter((check) => check !== true);
}

/** A call that succeeded has left its file, unless a handover said that its changes were lost. */
async function missingFiles(stack: Stack, { session, task }: IPlayedTurn, events: ITurnEvent[]): Promise<string[]> {
  const lost = events.flatMap((event) => (event.type === "handover" ? event.lostCalls : []));
  const missing: string[] = [];
  for (const [index, { callId, name, result }] of toolsOf(events).entries()) {
    const mark = `${task.key}-${Math.floor(index / 2)}`;
    const path = `${mark}.${name === "write" ? "txt" : "ran"}`;
    if (result?.ok && !lost.includes(callId) && !(await stack.bench.file(session, path))?.startsWith(mark))
      missing.push(path);
  }
  return missing;
}

function toolsOf(events: ITurnEvent[]): IToolItem[] {
  return extendTranscript(EMPTY_TRANSCRIPT, events).items.filter((item) => item.kind === "tool");
}
