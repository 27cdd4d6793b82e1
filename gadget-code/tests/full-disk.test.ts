import { mkdir, readdir } from "node:fs/promises";
import { dirname } from "node:path";
import { call, DONE, DRONE_PROGRAM, until } from "@gadget/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;

// A small disk that only the drone sees. Making one needs Linux's namespaces, and no special rights.
test.runIf(process.platform === "linux")(
  "a drone's full disk fails the turn clearly, and work goes on once there is room",
  async () => {
    const folder = stack.droneFolder("cramped");
    await mkdir(folder, { recursive: true });
    const script =
      'mount -t tmpfs -o size=8m tmpfs "$1" && exec "$2" "$3" --server "$4" --workspace "$1" --name cramped';
    const args = ["-rm", "sh", "-c", script, "sh", folder, process.execPath, DRONE_PROGRAM, stack.url];
    const { child, output } = stack.launch("unshare", args, {
      PATH: process.env.PATH,
      GADGET_DRONE_TOKEN: stack.droneToken,
    });
    const drone = await until("the drone", async () => {
      expect(child.exitCode, output()).toBeNull();
      return (await api.listDrones()).items.find(({ name, status }) => name === "cramped" && status === "available");
    });
    const filler = `/proc/${child.pid}/root${folder}/filler`;
    const session = await bench.addSession(await api.createProject({ body: { name: "Empty" } }), {
      droneId: drone._id,
    });
    const first = await bench.run(session, [call("write", { path: "a.txt", content: "before" }), DONE]);

    let running;
    const fill = () => execa("sh", ["-c", 'cat /dev/zero >> "$0"', filler], { reject: false });
    const afterCheckpoint = () => bench.event(running.id, isType("checkpointUploaded")).then(fill);
    const filling = () => ({
      hold: until("the turn", () => running).then(afterCheckpoint),
      ...call("write", { path: "a.txt", content: "x".repeat(50_000) }),
    });
    running = await bench.submit(session, [filling, DONE]);
    const inMidTurn = await bench.finish(running, "error");
    // The end of that turn frees its journal.
    await expect.poll(() => readdir(`${dirname(filler)}/.gadget/journals`)).toEqual([]);
    await fill();
    const atTheStart = await bench.run(session, [DONE], "error");
    for (const { turn } of [inMidTurn, atTheStart]) expect(turn.error).toMatch(/disk.* is full.*[Ff]ree/);
    expect(await bench.file(session, "a.txt")).toBe("before");

    await execa("rm", [filler]);
    await bench.run(session, [call("write", { path: "b.txt", content: "after" }), DONE]);
    await api.undoTurn({ id: first.id });
    expect([await bench.file(session, "a.txt"), await bench.file(session, "b.txt")]).toEqual([undefined, "after"]);
  },
);
