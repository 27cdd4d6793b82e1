import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { call, createLatch, DONE, startLinkProxy, until } from "@gadget/testkit";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import { failureOf, isType, sharedStack } from "./support/shared-stack.ts";

const LEASE_SECONDS = 4;
const stack = await sharedStack({ env: { GADGET_LEASE_SECONDS: String(LEASE_SECONDS) } });
const { api, bench } = stack;
const project = await stack.addProject({ "a.txt": "first\n", ".gitignore": "*.log\n" });
let beta = await stack.startDrone("beta");
const inCheckout = (drone, session, path = "") => join(drone.folder, "checkouts", session._id, path);
const isGone = ({ child }) => child.exitCode !== null || child.signalCode !== null;

afterEach(async () => {
  if (isGone(stack.drone)) await stack.startDrone("alpha");
  if (isGone(beta)) beta = await stack.startDrone("beta");
});

/** Waits until the checkpoint after the turn's first step can be restored elsewhere. */
async function firstStepUploaded({ id }) {
  const { checkpoint } = await bench.event(id, (event) => event.checkpoint?.unshippedFiles > 0);
  await bench.event(id, (event) => event.commit === checkpoint.commit);
}

describe("when a drone's lease runs out", () => {
  test("another continues the turn with its commits and uncommitted files, and the source path is not needed", async () => {
    const own = await stack.addProject({ "a.txt": "first\n" });
    const session = await bench.addSession(own);
    const { hold, release } = createLatch();
    const running = await bench.submit(session, [
      call("shell", { command: "echo second > a.txt; git commit -qam 'Agent commit'; echo draft > draft.txt" }),
      {
        say: "Checking.",
        hold,
        ...call("shell", { command: "git log --format=%s; git status --short; cat draft.txt" }),
      },
      DONE,
    ]);
    await firstStepUploaded(running);
    await stack.drone.stop("SIGKILL");
    await rm(own.gitUrl, { recursive: true });
    release();

    const { events, results, turn } = await bench.finish(running);
    expect(results[1]).toContain("Agent commit\nAdd the first files\n?? draft.txt\ndraft");
    expect(events.filter(isType("handover"))).toMatchObject([
      { from: { name: "alpha" }, to: { name: "beta" }, reason: "silent", lostCalls: [] },
    ]);
    expect(turn.response).toBe("Checking.\n\nDone.");
    expect(events.find(isType("filesChanged")).total).toBe(2);
    await api.undoTurn({ id: running.id });
    expect([await bench.file(session, "a.txt"), await bench.file(session, "draft.txt")]).toEqual([
      "first\n",
      undefined,
    ]);
  });

  test("a frozen drone is fenced, keeps its late work aside, and the model is told what was lost", async () => {
    const session = await bench.addSession(project);
    const slow = [
      "shell",
      { command: "echo ran >> runs.log; echo late > late.txt; until [ -e go ]; do sleep 0.05; done" },
    ];
    const running = await bench.submit(session, [
      call("write", { path: "kept.txt", content: "kept" }),
      () => ({ hold: firstStepUploaded(running), calls: [slow, ["shell", { command: "touch after.txt" }]] }),
      DONE,
    ]);
    await until("the command", () => existsSync(inCheckout(stack.drone, session, "late.txt")));
    stack.drone.child.kill("SIGSTOP");
    const { events, requests, results } = await bench.finish(running).finally(async () => {
      await writeFile(inCheckout(stack.drone, session, "go"), "");
      stack.drone.child.kill("SIGCONT");
    });

    expect(results.slice(1)).toEqual([
      expect.stringContaining("outcome is unknown"),
      expect.stringContaining("was not run"),
    ]);
    expect(requests.at(-1).messages.at(-1).content).toMatch(/was lost:\n- shell .*late\.txt/);
    expect((await readdir(inCheckout(beta, session))).sort()).toEqual([".git", ".gitignore", "a.txt", "kept.txt"]);
    const aside = await until(
      "the work to be set aside",
      () => new RegExp(`are in (\\S*${session._id}\\S*)`).exec(stack.drone.output())?.[1],
    );
    expect(await readFile(join(aside, "late.txt"), "utf8")).toBe("late\n");
    expect(existsSync(join(aside, "after.txt"))).toBe(false);
    expect(await bench.events(running.id)).toEqual(events);
  });

  test("with no other drone the turn waits, and the first one resumes it where it was", async () => {
    await beta.stop();
    const session = await bench.addSession(project);
    const { hold, release } = createLatch();
    const running = await bench.submit(session, [{ say: "Once.", hold }]);
    await bench.event(running.id, isType("response"));
    stack.drone.child.kill("SIGSTOP");
    release();
    await sleep(LEASE_SECONDS * 1000 + 1000);
    expect((await api.listDrones()).items.map(({ status }) => status)).toEqual(["offline", "offline"]);
    stack.drone.child.kill("SIGCONT");
    const { events, requests } = await bench.finish(running);
    expect([events.some(isType("handover")), requests.length]).toEqual([false, 1]);
  });

  test("Stop ends its turn without it, and fences it when it returns", async () => {
    await beta.stop();
    const session = await bench.addSession(project);
    const { hold, release } = createLatch();
    const running = await bench.submit(session, [
      { say: "Going.", hold, ...call("shell", { command: "touch late.txt" }) },
      DONE,
    ]);
    await bench.event(running.id, isType("response"));
    stack.drone.child.kill("SIGSTOP");
    release();
    await api.stopTurn({ id: running.id });
    const { events } = await bench.finish(running, "stopped").finally(() => stack.drone.child.kill("SIGCONT"));
    await bench.run(session, [DONE]);
    expect(await bench.events(running.id)).toEqual(events);
    expect(await bench.file(session, "late.txt")).toBeUndefined();
  });
});

test("work that a stopped turn left on a dead drone is never passed over in silence", async () => {
  const session = await bench.addSession(project);
  const running = await bench.submit(session, [call("shell", { command: "echo late > late.txt; sleep 60" }), DONE]);
  await bench.event(running.id, isType("checkpointUploaded"));
  await until("the command", () => existsSync(inCheckout(stack.drone, session, "late.txt")));
  await beta.stop();
  await stack.drone.stop("SIGKILL");
  await api.stopTurn({ id: running.id });
  await bench.finish(running, "stopped");
  expect(await failureOf(api.deleteChatSession({ id: session._id }))).toMatch(/^unshipped_work: .*on its drone alone/);

  beta = await stack.startDrone("beta");
  const { requests } = await bench.run(session, [DONE]);
  expect(requests[0].messages.map(({ content }) => content).join()).toContain("on “alpha” were never uploaded");
  expect(await failureOf(api.undoTurn({ id: running.id }))).toMatch(/^conflict: .*without a checkpoint/);
  expect(await failureOf(api.deleteChatSession({ id: session._id }))).toMatch(/set aside on “alpha”/);
});

test("time that the service was down does not count against a lease", async () => {
  const link = await startLinkProxy(stack.port);
  onTestFinished(async () => {
    await stack.drone.stop("SIGKILL");
    await stack.startDrone("alpha");
    link.close();
  });
  await stack.drone.stop();
  await stack.startDrone("alpha", { serverUrl: link.url });
  const { hold, release } = createLatch();
  const running = await bench.submit(await bench.addSession(project), [{ say: "Mine.", hold }]);
  await bench.event(running.id, isType("checkpointUploaded"));
  link.setState("down");
  await stack.web.stop("SIGKILL");
  await sleep(LEASE_SECONDS * 1000);
  const restartedAt = Date.now();
  await stack.startWeb();
  release();
  const handover = (await bench.finish(running)).events.find(isType("handover"));
  expect(handover.at).toBeGreaterThan(restartedAt + LEASE_SECONDS * 1000);
});

test("a drone that is shut down hands its turn over with nothing lost", async () => {
  const session = await bench.addSession(project);
  const { hold, release } = createLatch();
  const running = await bench.submit(session, [
    call("write", { path: "b.txt", content: "b" }),
    { say: "Nearly.", hold },
  ]);
  await bench.event(running.id, isType("response"));
  await stack.drone.stop();
  release();
  const { events } = await bench.finish(running);
  expect(events.find(isType("handover"))).toMatchObject({ reason: "left", lostCalls: [] });
  expect(await bench.file(session, "b.txt")).toBe("b");
});

describe("a person can move a chat session", () => {
  const move = (session, drone) => api.moveChatSession({ id: session._id, body: { droneId: drone._id } });

  test("there and back, with edits made between turns, and the model is told once", async () => {
    const session = await bench.addSession(project);
    await bench.run(session, [call("write", { path: "b.txt", content: "b" }), DONE]);
    await writeFile(inCheckout(stack.drone, session, "by-hand.txt"), "mine");
    expect(await move(session, beta)).toMatchObject({ drone: beta._id });
    expect(existsSync(inCheckout(stack.drone, session))).toBe(false);

    const there = await bench.run(session, [call("shell", { command: "cat b.txt by-hand.txt; echo c > c.txt" }), DONE]);
    expect([there.results[0], there.events[0].drone.name]).toEqual([expect.stringContaining("bmine"), "beta"]);
    await move(session, stack.drone);
    const back = await bench.run(session, [call("read", { path: "c.txt" }), DONE]);
    const prompts = back.requests[0].messages.filter(({ role }) => role === "user");
    expect(prompts.map(({ content }) => content.match(/moved from “\w+”/g))).toEqual([
      null,
      ["moved from “alpha”"],
      ["moved from “beta”"],
    ]);
    expect(back.results[0]).toContain("c");
  });

  test("not from under a running turn, but at once from a drone that has died", async () => {
    const session = await bench.addSession(project);
    const { hold, release } = createLatch();
    const running = await bench.submit(session, [{ say: "Hello.", hold }]);
    await bench.event(running.id, isType("checkpointUploaded"));
    expect(await failureOf(move(session, beta))).toMatch(/^conflict: A turn is running on “alpha”/);
    await stack.drone.stop("SIGKILL");
    await until("the move", () => move(session, beta).catch(() => undefined));
    release();
    expect((await bench.finish(running)).events.filter(isType("handover"))).toMatchObject([{ to: { name: "beta" } }]);
    expect(await failureOf(move(session, stack.drone))).toMatch(/^conflict: The drone “alpha” is offline/);
  });

  test("not while its files are on an offline drone alone", async () => {
    const session = await bench.addSession(project);
    await stack.drone.stop();
    const waiting = await bench.submit(session, [DONE]);
    expect(await failureOf(move(session, beta))).toMatch(/files are only on “alpha”/);
    await stack.startDrone("alpha");
    expect((await bench.finish(waiting)).events[0].drone.name).toBe("alpha");
  });
});
