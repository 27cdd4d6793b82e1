import assert from "node:assert/strict";
import type { IChatSession } from "@gadget/api";
import { call, DONE, type IModelStep, type Stack, startStack } from "@gadget/testkit";
import { execa } from "execa";
import { median, timeOf } from "../figures.ts";
import type { IGrowthRow } from "./growth-row.ts";
import { type ITimedTurn, runQuietly } from "./run-quietly.ts";
import { sourceOf, stepTimes, upTo } from "./samples.ts";

const RUNS = 3;
const FOLDER_FILES = 25;

type Times = Record<string, number>;

const folderOf = (index: number): string => `packages/p${index % 40}/src/m${index}`;
const pathOf = (index: number): string => `${folderOf(Math.floor(index / FOLDER_FILES))}/module-${index}.ts`;

export async function measureRepositories(): Promise<IGrowthRow[]> {
  const [usual, tenfold] = [await timeRepository(10_000), await timeRepository(100_000)];
  return Object.entries(usual).map(([name, time]) => ({
    name,
    unit: "ms",
    usual: time,
    tenfold: Number(tenfold[name]),
  }));
}

async function timeRepository(fileCount: number): Promise<Times> {
  const stack = await startStack();
  try {
    const gitUrl = await createRepository(stack, fileCount);
    const project = await stack.api.createProject({ body: { name: "Large", gitUrl, droneId: stack.drone._id } });
    const session = await stack.bench.addSession(project);
    return {
      ...(await timeTurns(stack, session)),
      ...(await timeFilesPanel(stack, session)),
      "A restore on another drone": await timeRestore(stack, session),
    };
  } finally {
    await stack.close();
  }
}

async function createRepository(stack: Stack, fileCount: number): Promise<string> {
  const folder = await stack.createRepository({ "README.md": "A needle.\n" });
  const commit = "commit refs/heads/main\ncommitter A <a@example.com> 0 +0000\ndata 0\nfrom refs/heads/main^0\n";
  const files = upTo(fileCount).map(
    (index) => `M 100644 inline ${pathOf(index)}\ndata ${sourceOf(index).length}\n${sourceOf(index)}\n`,
  );
  await execa("git", ["fast-import", "--quiet"], { cwd: folder, input: commit + files.join("") });
  return folder;
}

async function timeTurns(stack: Stack, session: IChatSession): Promise<Times> {
  const untilRequest = ({ requests, sentAt }: ITimedTurn): number => Number(requests[0]?.times.receivedAt) - sentAt;
  const first = await runQuietly(stack, session, [DONE]);

  const searches = upTo(RUNS).map((index) => call("search", { pattern: `part${index} =` }));
  const searched = await runQuietly(stack, session, [...searches, DONE]);
  for (const index of upTo(RUNS)) assert(searched.results[index]?.includes(pathOf(index)));

  /** A step's checkpoint ends before the next one writes, so each step after the first waits for a whole one. */
  async function timeChanges(mark: string, change: (path: string) => IModelStep): Promise<number> {
    const paths = upTo(RUNS + 1).map(pathOf);
    const { requests, events } = await runQuietly(stack, session, [...paths.map(change), DONE]);
    for (const path of paths) assert((await stack.bench.file(session, path))?.includes(mark));
    const trees = new Set(events.flatMap((event) => (event.type === "checkpoint" ? event.checkpoint.commit : [])));
    assert(trees.size >= paths.length, "A step had no checkpoint of its own.");
    return median(stepTimes(requests).slice(1));
  }

  return {
    "First prompt to model request, with the checkout": untilRequest(first),
    "Next prompt to model request": untilRequest(searched),
    "Search step": median(stepTimes(searched.requests)),
    "Edit step, with its checkpoint": await timeChanges("edited", (path) =>
      call("edit", { path, oldText: "original", newText: "edited" }),
    ),
    "Shell step, with its checkpoint": await timeChanges("appended", (path) =>
      call("shell", { command: `echo // appended >> ${path}` }),
    ),
  };
}

async function timeFilesPanel({ api }: Stack, { _id: id }: IChatSession): Promise<Times> {
  const query = { path: pathOf(0) };
  const requests: Record<string, () => Promise<unknown>> = {
    "list a folder": async () =>
      assert.equal((await api.listFolder({ id, query: { path: folderOf(1) } })).total, FOLDER_FILES),
    "open a file": async () =>
      assert.equal((await api.getFileInfo({ id, query })).size, (await api.readFile({ id, query })).byteLength),
    "go to file": async () =>
      assert(JSON.stringify(await api.findFiles({ id, query: { q: "m31module-777" } })).includes(pathOf(777))),
    search: async () => assert.equal((await api.searchFiles({ id, query: { q: "needle" } })).files.length, 1),
    "save, with its checkpoint": () => api.writeFile({ id, query, bytes: Buffer.from(`saved ${performance.now()}`) }),
  };
  const times: Times = {};
  for (const [name, request] of Object.entries(requests)) {
    const runs: number[] = [];
    for (const _ of upTo(RUNS)) runs.push(await timeOf(request));
    times[`Files panel: ${name}`] = median(runs);
  }
  return times;
}

async function timeRestore(stack: Stack, session: IChatSession): Promise<number> {
  const { _id: droneId } = await stack.startDrone("beta");
  return timeOf(async () => {
    assert.equal((await stack.api.moveChatSession({ id: session._id, body: { droneId } })).drone, droneId);
    assert.match((await stack.bench.file(session, pathOf(0))) ?? "", /^saved/);
  });
}
