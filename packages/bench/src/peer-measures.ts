// Each measure also checks that the product did the work, since one that fails is quick.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DONE, type IModelRequest, type IModelStep, type ScriptedCall } from "@gadget/testkit";
import { timeColdLoad } from "./browser.ts";
import type { IChat, IContender } from "./contenders/contender.ts";
import { median, timeOf } from "./figures.ts";
import { peakGrowthMiB, residentMiB } from "./memory.ts";

export interface IMeasure {
  name: string;
  unit: "ms" | "MiB";
  /** Undefined where the product has no such thing. */
  take(contender: IContender): Promise<number | undefined>;
}

const STEPS = 50;
const CHATS_AT_ONCE = 50;
const READS_EACH = 10;
const WARM_UP_CHATS = 15;
const WARM_PROMPTS = 10;
/** As after a person's pause: the last turn is tidied away, and no cache of a second helps. */
const PAUSE_MS = 1100;
const PIECES = 5000;
const SETTLE_MS = 15_000;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const pathOf = (index: number): string => `src/part-${index}.ts`;
const lineOf = (index: number): string => `export const part${index} = "original";`;

export const FILES = Object.fromEntries(upTo(STEPS).map((index) => [pathOf(index), `${lineOf(index)}\n`]));

async function play({ model }: IContender, chat: IChat, steps: IModelStep[]): Promise<IModelRequest[]> {
  const { prompt, requests } = model.script(steps);
  const streamed = await chat.ask(prompt);
  assert.deepEqual(model.faults, []);
  assert.equal(requests.length, steps.length);
  assert.equal(streamed, steps.flatMap(({ say = [] }) => say).join(""));
  return requests;
}

function oneByOne(calls: ScriptedCall[]): IModelStep[] {
  return [...calls.map((call) => ({ calls: [call] })), DONE];
}

/** From the end of each reply to the next request. */
function stepTimes(requests: IModelRequest[]): number[] {
  return requests.slice(1).map(({ times }, index) => times.receivedAt - Number(requests[index]?.times.answeredAt));
}

async function readFiles(contender: IContender, count: number): Promise<IModelRequest[]> {
  const reads = upTo(count).map((index) => contender.tools.read(pathOf(index)));
  const requests = await play(contender, await contender.newChat(), oneByOne(reads));
  for (const index of upTo(count)) assert.match(requests.at(-1)?.results[index] ?? "", new RegExp(`part${index} =`));
  return requests;
}

async function timeEdits(contender: IContender): Promise<number> {
  const chat = await contender.newChat();
  const mark = `edited-${performance.now()}`;
  const edits = upTo(STEPS).map((index) => contender.tools.edit(pathOf(index), ' = "', ` = "${mark}`));
  const requests = await play(contender, chat, oneByOne(edits));
  for (const index of upTo(STEPS)) assert((await chat.readFile(pathOf(index)))?.includes(mark));
  return median(stepTimes(requests));
}

async function warmChat(contender: IContender): Promise<IChat> {
  const chat = await contender.newChat();
  await play(contender, chat, [DONE]);
  return chat;
}

async function timeWarmPrompts(contender: IContender): Promise<number> {
  const chat = await warmChat(contender);
  const waits: number[] = [];
  for (const _ of upTo(WARM_PROMPTS)) {
    await sleep(PAUSE_MS);
    const sentAt = performance.now();
    const [request] = await play(contender, chat, [DONE]);
    waits.push(Number(request?.times.receivedAt) - sentAt);
  }
  return median(waits);
}

async function timePieces(contender: IContender): Promise<number> {
  const chat = await warmChat(contender);
  return timeOf(() => play(contender, chat, [{ say: upTo(PIECES).map((index) => `w${index} `) }]));
}

async function measureFlood(contender: IContender): Promise<number> {
  const chat = await warmChat(contender);
  const flood = contender.tools.shell("yes 'a line of output' | head -c 200000000; echo ended > flood.txt");
  return peakGrowthMiB(contender.workerPid, async () => {
    const requests = await play(contender, chat, oneByOne([flood]));
    assert.match(requests.at(-1)?.results[0] ?? "", /a line of output/);
    assert.equal(await chat.readFile("flood.txt"), "ended\n");
  });
}

async function timePage(contender: IContender): Promise<number | undefined> {
  const chat = await contender.newChat();
  const answer = "The benchmark's last answer.";
  await play(contender, chat, [{ calls: [contender.tools.read(pathOf(0))] }, { say: answer }]);
  return chat.page && timeColdLoad(chat.page, answer);
}

/** Taken once after each start, before any other. */
export async function settle(contender: IContender): Promise<void> {
  await readFiles(contender, 1);
  await sleep(SETTLE_MS);
}

/** Each product compiles its code as it runs, and is measured as it is once it has been in use. */
export async function warmUp(contender: IContender): Promise<void> {
  for (const _ of upTo(WARM_UP_CHATS)) await readFiles(contender, READS_EACH);
}

export const IDLE_MEASURES: IMeasure[] = [
  { name: "Idle memory: the worker", unit: "MiB", take: ({ workerPid }) => residentMiB([workerPid]) },
  {
    name: "Idle memory: all processes",
    unit: "MiB",
    take: ({ workerPid, otherPids }) => residentMiB([workerPid, ...otherPids]),
  },
];

export const WORK_MEASURES: IMeasure[] = [
  { name: "Read step", unit: "ms", take: async (one) => median(stepTimes(await readFiles(one, STEPS))) },
  { name: "Edit step", unit: "ms", take: timeEdits },
  { name: "Warm prompt to first model request", unit: "ms", take: timeWarmPrompts },
  { name: "5,000 text pieces to the client", unit: "ms", take: timePieces },
  { name: "Cold load of a chat session", unit: "ms", take: timePage },
  {
    name: "50 chat sessions at once, 10 reads each",
    unit: "ms",
    take: async (one) =>
      one.hasParallelChats
        ? timeOf(() => Promise.all(upTo(CHATS_AT_ONCE).map(() => readFiles(one, READS_EACH))))
        : undefined,
  },
  { name: "Growth while a command prints 200 MB", unit: "MiB", take: measureFlood },
];
