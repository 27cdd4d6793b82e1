import { existsSync } from "node:fs";
import { readdir, rm, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { call, createLatch, DONE, until } from "@gadget/testkit";
import getPort from "get-port";
import { describe, expect, test } from "vitest";
import { createSleeper, failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const database = await openDatabaseOf(stack);
const inDrone = (...parts) => join(stack.drone.folder, ...parts);
const write = (path, content) => call("write", { path, content });

async function storedFor(id) {
  const count = (collection, filter) => database.collection(collection).countDocuments(filter);
  const inFolder = new RegExp(`/${id}/`);
  return {
    turns: await count("turns", { session: id }),
    batches: await count("eventBatches", { session: id }),
    blobs: (await count("blobs.files", { filename: inFolder })) + (await count("blobs.chunks", { files_id: inFolder })),
  };
}

describe("projects and chat sessions", () => {
  test("a wrong path or URL is refused with its cause, and nothing is saved", async () => {
    const create = (gitUrl) => failureOf(api.createProject({ body: { name: "Wrong", gitUrl } }));
    expect(await create(join(stack.folder, "missing"))).toMatch(/missing/);
    expect(await create(stack.folder)).toMatch(/not a git repository/i);
    expect(await create(`http://127.0.0.1:${await getPort()}/app.git`)).toMatch(/app\.git.*connect/is);
    expect((await api.listProjects()).items.map(({ name }) => name)).not.toContain("Wrong");
  });

  test("a local path outlives its drone, on another that has the folder", async () => {
    const lost = await stack.startDrone("lost");
    const body = { name: "Orphan", gitUrl: await stack.createRepository({ "a.txt": "a" }), droneId: lost._id };
    const project = await api.createProject({ body });
    await lost.stop();
    const droneId = stack.drone._id;
    expect(await failureOf(bench.addSession(project, { droneId }))).toMatch(
      /“lost”, which is offline.*edit the project/,
    );
    expect(await api.updateProject({ id: project._id, body: { droneId } })).toMatchObject({ drone: droneId });
    const { results } = await bench.run(await bench.addSession(project), [call("read", { path: "a.txt" }), DONE]);
    expect(results).toEqual(["1|a"]);
  });

  test("can be renamed, changed and paged through", async () => {
    const { _id } = await stack.addProject();
    expect(await api.updateProject({ id: _id, body: { name: " Café App " } })).toMatchObject({
      name: "Café App",
      slug: "cafe-app",
    });
    const made = [];
    for (const name of ["One", "Two", "Three"]) made.push(await bench.addSession({ _id }, { name }));
    await api.updateChatSession({ id: made[0]._id, body: { name: "First", approvals: "ask" } });
    await bench.run(made[0], [DONE]);

    const first = await api.listChatSessions({ query: { projectId: _id, limit: 2 } });
    const second = await api.listChatSessions({ query: { projectId: _id, limit: 2, cursor: first.next } });
    expect([...first.items, ...second.items].map(({ name }) => name)).toEqual(["First", "Three", "Two"]);
    expect([first.items[0].approvals, second.next]).toEqual(["ask", null]);
    expect(await failureOf(api.updateChatSession({ id: made[0]._id, body: { selectedModel: "gpt-0" } }))).toMatch(
      /gpt-0.*scripted/,
    );
  });

  test("the file route stays inside the checkout", async () => {
    const session = await bench.addSession(await stack.addProject());
    await writeFile(join(stack.folder, "outside.txt"), "secret");
    await bench.run(session, [call("shell", { command: `ln -s ${stack.folder}/outside.txt link; mkfifo pipe` }), DONE]);
    for (const path of ["link", "pipe", ".", "../../../../outside.txt", join(stack.folder, "outside.txt")]) {
      expect(await bench.file(session, path), path).toBeUndefined();
    }
  });
});

describe("undo and redo", () => {
  const files = (session, ...paths) => Promise.all(paths.map((path) => bench.file(session, path)));

  test("touch only that turn's files, survive restarts, and are told to the model", async () => {
    const session = await bench.addSession(await stack.addProject({ "a.txt": "old\n", "b.txt": "keep\n" }));
    const first = await bench.run(session, [
      write("a.txt", "new\n"),
      call("shell", { command: "rm b.txt; touch c.txt" }),
      DONE,
    ]);
    await writeFile(inDrone("checkouts", session._id, "by-hand.txt"), "mine");
    const second = await bench.run(session, [write("d.txt", "later"), DONE]);
    expect(first.events.find(isType("filesChanged")).files.map(({ path, status }) => `${status} ${path}`)).toEqual([
      "modified a.txt",
      "deleted b.txt",
      "added c.txt",
    ]);
    expect(second.events.find(isType("filesChanged")).total).toBe(1);

    await Promise.all([stack.drone.stop("SIGKILL"), stack.web.stop("SIGKILL")]);
    await stack.startWeb();
    await stack.startDrone("alpha");
    await api.undoTurn({ id: first.id });
    await api.undoTurn({ id: first.id });
    expect(await files(session, "a.txt", "b.txt", "c.txt", "d.txt", "by-hand.txt")).toEqual([
      "old\n",
      "keep\n",
      undefined,
      "later",
      "mine",
    ]);
    expect((await api.getChatSession({ id: session._id })).undoneTurns).toEqual([first.id]);

    await api.redoTurn({ id: first.id });
    expect(await files(session, "a.txt", "b.txt", "c.txt")).toEqual(["new\n", undefined, ""]);
    const { requests } = await bench.run(session, [DONE]);
    expect(requests[0].messages.at(-1).content).toMatch(
      /^[^\n]*turn 1 were undone: a.txt, b.txt, c.txt[^\n]*\n\n[^\n]*turn 1 were redone/,
    );
  });

  test("report a conflict with later work, or a running turn, and change nothing", async () => {
    const session = await bench.addSession(await stack.addProject({ "a.txt": "old\n" }));
    const first = await bench.run(session, [write("a.txt", "new\n"), write("b.txt", "b"), DONE]);
    const { hold, release } = createLatch();
    const second = await bench.submit(session, [write("a.txt", "newer\n"), { ...DONE, hold }]);
    expect(await failureOf(api.undoTurn({ id: first.id }))).toMatch(/^conflict: A turn is running/);
    release();
    await bench.finish(second);
    expect(await failureOf(api.undoTurn({ id: first.id }))).toMatch(/^conflict: .*a\.txt/);
    expect(await files(session, "a.txt", "b.txt")).toEqual(["newer\n", "b"]);
  });

  test("refuse when the checkpoint is gone from the drone and from the service", async () => {
    const session = await bench.addSession(await stack.addProject({ "keep.txt": "old\n" }));
    const { id } = await bench.run(session, [write("keep.txt", "new\n"), DONE]);
    await stack.drone.stop();
    await rm(inDrone(".gadget", "sessions", session._id, "checkpoints.git"), { recursive: true });
    await database.collection("blobs.files").deleteMany({ filename: new RegExp(`/${session._id}/`) });
    await stack.startDrone("alpha");
    expect(await failureOf(api.undoTurn({ id }))).toMatch(/^conflict: .*checkpoint/);
    expect(await bench.file(session, "keep.txt")).toBe("new\n");
  });
});

describe("housekeeping", () => {
  const isOnDrone = (session) =>
    existsSync(inDrone("checkouts", session._id)) || existsSync(inDrone(".gadget", "sessions", session._id));

  test("deleting a chat session warns of its work, then frees its processes, checkout, log and blobs", async () => {
    const session = await bench.addSession(await stack.addProject(), { name: "Draft" });
    const sleeper = createSleeper();
    const { id } = await bench.run(session, [
      write("big.txt", "x".repeat(200_000)),
      call("shell", { command: `touch began; ${sleeper.command} &` }),
      DONE,
    ]);
    expect(await failureOf(api.deleteChatSession({ id: session._id }))).toMatch(
      /^unshipped_work: “Draft” has 2 changed files/,
    );
    expect(Object.values(await storedFor(session._id))).not.toContain(0);
    await expect.poll(sleeper.isRunning).toBe(true);

    await api.deleteChatSession({ id: session._id, query: { force: true } });
    expect(await storedFor(session._id)).toEqual({ turns: 0, batches: 0, blobs: 0 });
    expect(await failureOf(api.getTurn({ id }))).toMatch(/^not_found/);
    await expect.poll(() => isOnDrone(session)).toBe(false);
    expect(await sleeper.isRunning()).toBe(false);
  });

  test("archiving stops a running turn and keeps the transcript; unarchiving starts afresh", async () => {
    const session = await bench.addSession(await stack.addProject());
    const running = await bench.submit(session, [write("a.txt", "a"), call("shell", { command: "sleep 120" }), DONE]);
    await bench.event(running.id, ({ type, step }) => type === "toolStarted" && step === 2);
    expect(await failureOf(api.archiveChatSession({ id: session._id }))).toMatch(/^unshipped_work: .*unfinished turn/);
    await api.archiveChatSession({ id: session._id, query: { force: true } });

    expect((await bench.finish(running, "stopped")).turn.toolCalls).toHaveLength(2);
    await expect.poll(() => isOnDrone(session)).toBe(false);
    await expect.poll(() => readdir(inDrone(".gadget", "journals"))).toEqual([]);
    expect(await failureOf(bench.submit(session, [DONE]))).toMatch(/archived/);

    await api.unarchiveChatSession({ id: session._id });
    const { requests } = await bench.run(session, [DONE]);
    expect(requests[0].messages.at(-1).content).toContain("fresh checkout");
    expect(await bench.file(session, "a.txt")).toBeUndefined();
  });

  test.each(["deleteProject", "archiveProject"])(
    "%s frees its mirror, on a drone that was away too",
    async (action) => {
      const project = await stack.addProject();
      const session = await bench.addSession(project);
      await bench.run(session, [write("a.txt", "a"), DONE]);
      await stack.drone.stop();
      expect(await failureOf(api[action]({ id: project._id }))).toMatch(/^unshipped_work/);
      await api[action]({ id: project._id, query: { force: true } });
      expect([(await storedFor(project._id)).blobs, (await storedFor(session._id)).blobs]).toEqual([0, 0]);
      await stack.startDrone("alpha");
      await expect
        .poll(() => isOnDrone(session) || existsSync(inDrone(".gadget", "mirrors", `${project._id}.git`)))
        .toBe(false);
    },
  );

  test("a checkout that has been idle for a week is dropped, and comes back when it is needed", async () => {
    const session = await bench.addSession(await stack.addProject());
    const { id } = await bench.run(session, [write("a.txt", "a"), DONE]);
    await stack.drone.stop();
    const longAgo = new Date(Date.now() - 8 * 86_400_000);
    await utimes(inDrone(".gadget", "sessions", session._id, "state.json"), longAgo, longAgo);
    await stack.startDrone("alpha");
    await until("the drop", () => !isOnDrone(session));
    expect(await bench.file(session, "a.txt")).toBe("a");
    await api.undoTurn({ id });
    expect(await bench.file(session, "a.txt")).toBeUndefined();
  });

  test("a drone that is given another person's token deletes none of its checkouts", async () => {
    const session = await bench.addSession(await stack.addProject());
    await bench.run(session, [DONE]);
    const other = await stack.addUser("other@example.com");
    await stack.drone.stop();
    const stale = inDrone(".gadget", "journals", `${"0".repeat(24)}.jsonl`);
    await writeFile(stale, "");
    const borrowed = stack.launchDrone((await other.api.createDroneToken()).token, "alpha");
    await until("the tidying, which ends with journals", () => !existsSync(stale));
    await borrowed.stop();
    expect(isOnDrone(session)).toBe(true);
    await stack.startDrone("alpha");
  });
});
