import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, readlinkSync, renameSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createMachine, isLinux, processesIn } from "./machine.ts";

describe.runIf(isLinux)("what a sandbox shows", () => {
  test("toolchains work, and no canary or socket is in reach, whatever PATH names", async () => {
    const { base, home, workspace, put, open } = createMachine();
    const tool = (path, says) => put(path, `#!/bin/sh\n${says}\n`, 0o755);
    const nvm = join(home, ".nvm/versions/node/v1.0.0");
    tool(join(nvm, "bin/from-nvm"), 'cat "$(dirname "$0")/../lib/text"');
    put(join(nvm, "lib/text"), "nvm\n");
    tool(join(home, ".cargo/bin/from-cargo"), "echo cargo");
    tool(join(home, "work/bin/from-project"), "echo project");
    tool(join(base, "elsewhere/bin/linked"), "echo linked");
    mkdirSync(join(home, ".local/bin"), { recursive: true });
    symlinkSync(join(base, "elsewhere/bin/linked"), join(home, ".local/bin/linked"));
    symlinkSync(join(home, "data"), join(base, "data-link"));
    const canaries = [
      ...[".ssh/id_ed25519", ".aws/credentials", ".netrc", "notes.txt", ".cargo/credentials.toml", "work/plans.txt"],
      ...[".nvm/versions/node/v1.0.0/etc/npmrc", ".nvm/versions/node/v0.9.0/etc/npmrc", ".nvm/.env"],
      ...[".local/share/other/data", "data/gadget/secret", "data/gadget/ssl/key.pem"],
    ].map((path) => join(home, path));
    canaries.push(join(base, "outside.txt"), join(base, "data-link/gadget/secret"));
    for (const path of [
      ".gadget/token",
      "checkouts/two/file",
      ".gadget/sessions/one/state.json",
      ".gadget/caches/other/file",
      ".gadget/mirrors/other.git/HEAD",
    ]) {
      canaries.push(join(workspace, path));
    }
    for (const path of canaries) put(path, "canary\n");
    mkdirSync(join(workspace, "checkouts/one"));
    symlinkSync(join(home, "work"), join(workspace, "checkouts/one/bin"));
    const socket = createServer().listen(join(home, ".nvm/agent.sock"));
    onTestFinished(() => socket.close());
    await once(socket, "listening");
    const folders = [join(nvm, "bin"), ".cargo/bin", ".local/bin", "work/bin", ".ssh", "data", "data/gadget", ""];
    const wide = [
      base,
      join(base, "data-link"),
      workspace,
      join(workspace, "checkouts/two"),
      join(workspace, "checkouts/one/bin"),
      "/",
      ".",
    ];
    const path = [...folders.map((folder) => (folder.startsWith("/") ? folder : join(home, folder))), ...wide];
    vi.stubEnv("PATH", [...path, process.env.PATH].join(":"));

    const { say } = open();
    expect(await say("from-nvm; from-cargo; from-project; linked")).toBe("nvm\ncargo\nproject\nlinked\n");
    expect(
      await say(
        `cat ${canaries.join(" ")} 2>/dev/null; grep -rl canary ${base}; find ${base} -exec test -S {} \\; -print`,
      ),
    ).toBe("");
    expect(await say("ls -d /etc/shadow /etc/ssh /etc/ssl/private /run/docker.sock 2>/dev/null")).toBe("");
  });

  test("a drone whose folder is the home folder shows the toolchains there, and nothing else", async () => {
    const { home, put, open } = createMachine({ droneFolder: "" });
    for (const path of [".nvm/tool", ".gadget/token", "checkouts/two/file", "notes.txt"]) put(join(home, path), "text");
    vi.stubEnv("PATH", `${home}/.gadget:${home}/checkouts/two:${process.env.PATH}`);
    expect(await open().say("cd; grep -rlx text")).toBe(".nvm/tool\n");
  });

  test("only the checkout and the project's cache keep what is written", async () => {
    const { base, home, workspace, put, open } = createMachine();
    const { say, get, outputDir } = open();
    const readOnly = [
      join(workspace, ".gadget/mirrors/project.git/HEAD"),
      join(outputDir, "1.txt"),
      join(home, ".nvm/file"),
    ];
    const unseen = [join(base, "outside.txt"), join(home, ".bashrc"), join(workspace, ".gadget/token")];
    for (const path of [...readOnly, ...unseen]) put(path, "kept\n");
    await say(
      `for path in ${[...readOnly, ...unseen].join(" ")} mine $XDG_CACHE_HOME/cached; do echo new > $path; done`,
    );

    for (const path of [...readOnly, ...unseen]) expect(readFileSync(path, "utf8")).toBe("kept\n");
    expect(await say(`cat ${readOnly.join(" ")}`)).toBe("kept\n".repeat(3));
    expect(get("mine")).toBe("new\n");
    expect(await open("two").say("cat $XDG_CACHE_HOME/cached; ls ~/.bashrc 2>/dev/null")).toBe("new\n");
    expect(await open("three", "other").say("ls $XDG_CACHE_HOME")).toBe("");
  });

  test("there is no capability, no writable kernel setting, and no process or descriptor from outside", async () => {
    const { say } = createMachine().open();
    expect(await say("grep -E '^(CapPrm|CapEff|NoNewPrivs)' /proc/self/status | cut -f2")).toMatch(/^0+\n0+\n1\n$/);
    expect(
      await say("for path in /proc/sys/kernel/core_pattern /usr /etc /; do test -w $path && echo $path; done"),
    ).toBe("");
    expect(await say("ps -eo comm= | grep -c node; ls /proc/$$/fd; true")).toBe("0\n0\n1\n2\n");
  });

  test("it shares no namespace with the drone, and so no shared memory or message queue", async () => {
    const paths = ["user", "mnt", "pid", "net", "ipc", "uts"].map((name) => `/proc/self/ns/${name}`);
    const inside = (
      await createMachine()
        .open()
        .say(`readlink ${paths.join(" ")}`)
    )
      .trim()
      .split("\n");
    expect(inside.map((id, index) => id === readlinkSync(paths[index]))).toEqual(paths.map(() => false));
  });

  test("a read-only sandbox writes only to its own /tmp, and ends no server", async () => {
    const { workspace, open } = createMachine();
    const { say, has } = open();
    await say("echo text > file; sleep 600 &");
    const cache = join(workspace, ".gadget/caches/project");
    const script = `printf hi > draft.txt; touch ${cache}/file; rm file; cp file /tmp/copy; cat /tmp/copy`;
    expect(await say(script, { isReadOnly: true })).toMatch(/^(.*Read-only file system\n){3}text\n$/);
    expect([has("draft.txt"), has("file"), existsSync(join(cache, "file"))]).toEqual([false, true, false]);
    expect(await say("pgrep -c sleep")).toBe("1\n");
  });

  test("git commits under the machine's name, or a stand-in", async () => {
    const { home, put, open } = createMachine();
    const commit = "git init -q 2>/dev/null; git commit -q --allow-empty -m one && git log --format=%an";
    expect(await open().say(commit)).toBe("Gadget Code\n");
    put(join(home, ".gitconfig"), "[http]\n\textraHeader = canary\n");
    execFileSync("git", ["config", "--global", "user.name", `Zoë "Z" O'Neil $HOME`]);
    expect(await open("two").say(`${commit}; grep canary ~/.gitconfig`)).toBe(`Zoë "Z" O'Neil $HOME\n`);
  });
});

describe.runIf(isLinux)("a sandbox's life", () => {
  test("it survives a command that kills all it can, and follows a checkout that was made anew", async () => {
    const { say, root, has } = createMachine().open();
    // The guard keeps this test harmless even if the sandbox were missing.
    await say("echo kept > /tmp/note; grep -q gadget-sandbox /proc/1/cmdline && kill -KILL 1 -1");
    expect(await say("cat /tmp/note")).toBe("kept\n");
    renameSync(root, `${root}-aside`);
    mkdirSync(root);
    await say("touch new");
    expect(has("new")).toBe(true);
  });

  test("it ends after ten idle minutes, or after twelve hours with a quiet server", async () => {
    const { say, root } = createMachine().open();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const isSettled = () => vi.getTimerCount() === 1;
    async function passTenMinutes() {
      vi.advanceTimersByTime(600_000);
      while (!isSettled()) await new Promise(setImmediate);
    }
    await say("touch /tmp/note; sleep 600 >/dev/null 2>&1 &");
    for (let passed = 0; passed < 71; passed++) await passTenMinutes();
    expect(await say("pgrep -c sleep")).toBe("1\n");
    for (let passed = 0; passed < 71; passed++) await passTenMinutes();
    vi.advanceTimersByTime(600_000);
    while (processesIn(root).length) await sleep(20);
    expect(await say("pgrep -c sleep")).toBe(
      "[Background processes were ended, because no command ran for 12 hours.]\n0\n",
    );

    await say("touch /tmp/note");
    vi.advanceTimersByTime(600_000);
    while (processesIn(root).length) await sleep(20);
    vi.useRealTimers();
    expect(await say("ls /tmp/note 2>/dev/null")).toBe("");
  });
});
