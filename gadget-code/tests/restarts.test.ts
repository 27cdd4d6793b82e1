import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { call, createLatch, DONE, DRONE_PROGRAM, startLinkProxy, until } from "@gadget/testkit";
import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import { Blobs } from "../src/blobs/blobs.ts";
import { readConfig } from "../src/config.ts";
import { ensureIndexes, openDatabase } from "../src/database/database.ts";
import { TurnLog } from "../src/turns/turn-log.ts";
import { createSleeper, isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const project = await stack.addProject();
const WORDS = ["one ", "two ", "three"];
const inCheckout = (session, path) => join(stack.drone.folder, "checkouts", session._id, path);
const onDisk = (session, path) => readFile(inCheckout(session, path), "utf8").catch(() => undefined);
const journalOf = ({ id }) => join(stack.drone.folder, ".gadget", "journals", `${id}.jsonl`);

const KILLS = {
  service: () => stack.web.stop("SIGKILL"),
  database: async () => process.kill(await stack.mongodPid(), "SIGKILL"),
  drone: () => stack.drone.stop("SIGKILL"),
};

test.each(["service", "database", "drone", "service, database, drone"])(
  "a turn in mid-answer survives kill -9 of the %s",
  async (names) => {
    const victims = names.split(", ");
    const session = await bench.addSession(project);
    const { hold, release } = createLatch();
    const running = await bench.submit(session, [
      call("shell", { command: "echo once >> runs" }),
      { say: WORDS, hold },
    ]);
    await bench.event(running.id, isType("response"));
    const before = await bench.events(running.id);

    for (const victim of victims) await KILLS[victim]();
    release();
    if (victims.includes("service")) await stack.startWeb();
    if (victims.includes("drone")) await stack.startDrone("alpha");

    const { turn, events } = await bench.finish(running);
    expect(events.slice(0, before.length)).toEqual(before);
    expect(turn.response).toBe(WORDS.join(""));
    expect(await bench.file(session, "runs")).toBe("once\n");
    expect(events.find(isType("filesChanged")).files).toMatchObject([{ path: "runs" }]);
  },
);

test("a command that was running when its drone died is ended, reported as unknown, and not run again", async () => {
  const session = await bench.addSession(project);
  const sleeper = createSleeper();
  const command = `echo once >> runs; nohup ${sleeper.command} > /dev/null 2>&1 & wait`;
  const running = await bench.submit(session, [
    {
      calls: [
        ["shell", { command }],
        ["shell", { command: "touch next" }],
      ],
    },
    DONE,
  ]);
  await until("the command", sleeper.isRunning);
  await stack.drone.stop("SIGKILL");
  await stack.startDrone("alpha");

  const { results, events } = await bench.finish(running);
  expect(results).toEqual([expect.stringContaining("outcome is unknown"), expect.stringContaining("was not run")]);
  expect([await onDisk(session, "runs"), await onDisk(session, "next")]).toEqual(["once\n", undefined]);
  expect(await sleeper.isRunning()).toBe(false);
  expect(events.find(isType("notice")).text).toContain("“alpha” restarted");
  await expect.poll(() => readdir(join(stack.drone.folder, ".gadget", "journals"))).toEqual([]);
});

describe("with the link cut", () => {
  /** Leaves a finished command's result in the journal alone, and the drone dead. */
  async function journalAheadOfService() {
    const link = await startLinkProxy(stack.port);
    onTestFinished(link.close);
    await stack.drone.stop();
    await stack.startDrone("alpha", { serverUrl: link.url });
    const session = await bench.addSession(project);
    const waiting = ["shell", { command: "touch began; until [ -e go ]; do sleep 0.05; done; echo finished offline" }];
    const running = await bench.submit(session, [{ calls: [waiting, ["shell", { command: "touch second" }]] }, DONE]);
    await until("the command", async () => (await onDisk(session, "began")) === "");
    link.setState("down");
    await writeFile(inCheckout(session, "go"), "");
    await until(
      "the second call's announcement",
      async () => (await readFile(journalOf(running), "utf8")).split("toolStarted").length === 3,
    );
    return { session, running, link };
  }

  test("a running command finishes, and the next waits for the service", async () => {
    const { session, running, link } = await journalAheadOfService();
    await until("the drone to show as offline", async () => (await api.listDrones()).items[0].status === "offline");
    expect(await onDisk(session, "second")).toBeUndefined();
    link.setState("up");
    expect((await bench.finish(running)).results[0]).toContain("finished offline");
    expect(await onDisk(session, "second")).toBe("");
  });

  test("the journal brings back what the service never got, and damage to it is reported", async () => {
    const { running } = await journalAheadOfService();
    await stack.drone.stop("SIGKILL");
    const lines = (await readFile(journalOf(running), "utf8")).split("\n");
    await writeFile(journalOf(running), [...lines.slice(0, -2), "rubbish", ""].join("\n"));
    await stack.startDrone("alpha");
    const { results, events } = await bench.finish(running);
    expect(results[0]).toContain("finished offline");
    expect(events.find(({ level }) => level === "warning").text).toContain(`damaged at line ${lines.length - 1}`);
  });
});

test("SIGTERM lets a drone's command finish, and the turn resumes without a repeat", async () => {
  const session = await bench.addSession(project);
  const command = "echo once >> runs; until [ -e go ]; do sleep 0.05; done; echo drained";
  const running = await bench.submit(session, [call("shell", { command }), DONE]);
  await until("the command", () => onDisk(session, "runs"));
  const stopping = stack.drone.stop();
  await until("the drain", () => stack.drone.output().includes("Letting running commands finish"));
  await writeFile(inCheckout(session, "go"), "");
  await stopping;
  expect([await stack.drone.exited, running.requests.length]).toEqual([0, 1]);

  await stack.startDrone("alpha");
  expect((await bench.finish(running)).results[0]).toContain("drained");
  expect(await onDisk(session, "runs")).toBe("once\n");
});

test("SIGTERM stops the service in mid-answer, and the turn goes on when it is back", async () => {
  const { hold, release } = createLatch();
  const running = await bench.submit(await bench.addSession(project), [{ say: WORDS, hold }]);
  await bench.event(running.id, isType("response"));
  await stack.web.stop();
  expect(await stack.web.exited).toBe(0);
  release();
  await stack.startWeb();
  expect((await bench.finish(running)).turn.response).toBe(WORDS.join(""));
});

test("of drones that start together where one was killed, one gets the folder", async () => {
  await stack.drone.stop("SIGKILL");
  const rivals = [1, 2, 3].map(() => stack.launchDrone(stack.droneToken, "alpha"));
  const outcomeOf = (drone) => /Joined|Another drone is using/.exec(drone.output())?.[0];
  await until("each to decide", () => rivals.every(outcomeOf));
  expect(rivals.filter((drone) => outcomeOf(drone) === "Joined")).toHaveLength(1);
  await Promise.all(rivals.map((drone) => drone.stop()));
  await stack.startDrone("alpha");
});

test("a turn that its drone cannot record ends with the cause", async () => {
  const session = await bench.addSession(project);
  await stack.drone.stop();
  const waiting = await bench.submit(session, [DONE]);
  await stack.web.stop();
  stack.drone = { ...stack.drone, ...stack.launchDrone(stack.droneToken, "alpha") };
  await until("the drone to dial", () => stack.drone.output().includes("Cannot reach Gadget Code"));
  await mkdir(journalOf(waiting));
  await stack.startWeb();
  expect((await bench.finish(waiting, "error")).turn.error).toMatch(/“alpha” cannot record this turn.*EISDIR/);
  await rm(journalOf(waiting), { recursive: true });
});

describe("a drone refuses to start, in one line", () => {
  async function refusalOf(drone) {
    expect(await drone.exited).toBe(1);
    await expect.poll(drone.output).toMatch(/\n$/);
    expect(drone.output().trim().split("\n")).toHaveLength(1);
    return drone.output();
  }

  test("in a folder that another is using, even a frozen one", async () => {
    stack.drone.child.kill("SIGSTOP");
    onTestFinished(() => stack.drone.child.kill("SIGCONT"));
    expect(await refusalOf(stack.launchDrone(stack.droneToken, "alpha"))).toMatch(
      /Another drone is using .*--workspace/,
    );
  });

  test("with a wrong token, or none", async () => {
    expect(await refusalOf(stack.launchDrone("wrong", "other"))).toMatch(/does not accept this GADGET_DRONE_TOKEN/);
    expect(await refusalOf(stack.launchDrone(" ", "other"))).toMatch(/GADGET_DRONE_TOKEN is not set/);
  });

  test("in a folder of a newer format", async () => {
    await writeFile(join(stack.droneFolder("other"), ".gadget", "drone.json"), '{"version": 2}');
    expect(await refusalOf(stack.launchDrone(stack.droneToken, "other"))).toMatch(/newer drone \(format 2\)/);
  });

  test("without git", async () => {
    const flags = ["--server", stack.url, "--workspace", stack.droneFolder("gitless")];
    const drone = stack.launch(process.execPath, [DRONE_PROGRAM, ...flags], {
      GADGET_DRONE_TOKEN: stack.droneToken,
      PATH: stack.folder,
    });
    expect(await refusalOf(drone)).toMatch(/git.*install/i);
  });
});

test.for(["batch", "repeat"])("a %s is acknowledged only once it is on disk", async (kind) => {
  const database = await openDatabase(readConfig(stack.env), { onProgress() {}, logger: pino({ level: "silent" }) });
  onTestFinished(() => database.close());
  const { connection } = database;
  const batches = connection.collection("eventBatches");
  const log = new TurnLog(connection, new Blobs(connection));
  const events = [{ seq: 1, at: 1, type: "response", step: 1, text: "Kept." }];
  await ensureIndexes(connection);

  // MongoDB also syncs by itself now and then, so one round may pass by luck.
  for (let round = 0; round < 6; round++) {
    const turn = { _id: crypto.randomUUID(), session: "none" };
    const batch = { turn: turn._id, firstSeq: 1, lastSeq: 1, epoch: 1, events: JSON.stringify(events) };
    const pid = await stack.mongodPid();

    // As a first copy is, while its sync is under way.
    if (kind === "repeat") await batches.insertOne(batch, { writeConcern: { w: 1, journal: false } });
    const { reply } = await log.appendFromDrone(turn, 1, events);
    process.kill(pid, "SIGKILL");

    expect(reply).toEqual({ isFenced: false, lastSeq: 1 });
    expect(await until("the database", () => log.read(turn).catch(() => undefined))).toEqual(events);
  }
});
