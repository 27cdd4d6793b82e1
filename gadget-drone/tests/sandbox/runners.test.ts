import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { endLeftoverProcesses } from "../../src/sandbox/host-runner.ts";
import { isRunning } from "../tools/checkout.ts";
import { createMachine, isLinux, placeOf, processesIn, programs, RIGHTS } from "./machine.ts";

const expectEnded = (...pids) => expect.poll(() => pids.filter(isRunning)).toEqual([]);

describe.each([["on the host", false], ...(isLinux ? [["in a sandbox", true]] : [])])("%s", (_name, isSandboxed) => {
  const setUp = () => createMachine({ isSandboxed }).open();

  test.each([
    ["echo 1; echo 2 >&2; echo 3 >/dev/stdout; echo 4 >/dev/stderr", "1\n2\n3\n4\n", 0],
    ["printf 'a\\0'; exit 255", "a\0", 255],
    ["cat; echo $# \"a\\\\b\" 'é'", "0 a\\b é\n", 0],
    ["sleep 0.01 & wait; echo done", "done\n", 0],
    ["exec >&- 2>&-; exit 4", "", 4],
    ["set -e; false; echo no", "", 1],
    ["trap 'echo bye' EXIT; exec echo replaced", "replaced\n", 0],
    ["trap '' TERM; kill 0; echo alive", "alive\n", 0],
    ["sh -c 'kill -INT $$; echo ignored'", "", 130],
    ["echo before; kill -KILL $$", "before\n", 137],
    ["kill -KILL 0", "", null],
  ])("runs %s", async (script, output, exitCode) => {
    expect(await setUp().run(script)).toEqual({ output, exitCode, isTimedOut: false });
  });

  test("runs a script too long for an argument, and misses none of its output", async () => {
    const text = "x".repeat(300_000);
    expect((await setUp().run(`cat <<EOF\n${text}\nEOF`)).output).toBe(`${text}\n`);
  });

  test("runs in the checkout with pagers off, and without the drone's variables", async () => {
    vi.stubEnv("GADGET_DRONE_TOKEN", "hidden");
    const { run, root } = setUp();
    const { output } = await run("pwd; env");
    expect(output.split("\n")).toEqual(expect.arrayContaining([root, "GIT_PAGER=cat"]));
    expect(output).not.toContain("GADGET_");
  });

  test("background children hold nothing up, outlive their command, and end with endAll", async () => {
    const { run, say, pidIn, commands, has } = setUp();
    const idleGroup = Number(await say("ps -o pgid= -p $$"));
    expect(await say("sleep 600 & echo $! > quiet; echo ready")).toBe("ready\n");
    expect(await say("(while :; do echo tick; sleep 0.1; done) & echo $! > loud; echo ready")).toContain("ready");
    await run("env -i sleep 600 >/dev/null 2>&1 & echo $! > bare");
    await run("(sleep 0.1; head -c 5000000 /dev/zero && touch drained) &");
    const pids = await Promise.all(["quiet", "loud", "bare"].map(pidIn));

    await expect.poll(() => say(`ps -o state= -p ${idleGroup} | grep -v Z`)).toBe("");
    await expect.poll(() => has("drained")).toBe(true);
    expect(pids.filter(isRunning)).toEqual(pids);
    await commands.endAll();
    await expectEnded(...pids);
    expect(await say("echo again")).toBe("again\n");
  });

  test("a timeout kills the whole pipeline", async () => {
    const { run, say, get, has } = setUp();
    const end = await run("(sleep 60 & echo $! > child; wait; touch late.txt) | cat", { timeoutMs: 1000 });
    expect(end).toMatchObject({ exitCode: null, isTimedOut: true });
    await expect.poll(() => say(`ps -o state= -p ${Number(get("child"))} | grep -v Z`)).toBe("");
    expect(has("late.txt")).toBe(false);
  });

  test("a stop kills what ignores SIGTERM or left the group, and spares an earlier command's server", async () => {
    const { run, pidIn, stop, has } = setUp();
    await run("sleep 600 & echo $! > server");
    const running = run(
      "trap '' TERM; set -m; sleep 600 & echo $! > job; set +m; (sleep 600 & echo $! > child; wait; touch late.txt) | cat",
    );
    const [server, job, child] = await Promise.all(["server", "job", "child"].map(pidIn));
    stop();
    expect(await running).toMatchObject({ exitCode: null, isTimedOut: false });
    await expectEnded(job, child);
    expect([isRunning(server), has("late.txt")]).toEqual([true, false]);
  });

  test("a stop lets a command clean up, and finds a child that cleared its environment", async () => {
    const { run, pidIn, stop, has } = setUp();
    const stubborn = "env -i sh -c 'trap \"\" TERM; echo $$ > bare; exec sleep 600' >/dev/null 2>&1";
    const running = run(`trap ': > cleaned; exit' TERM; ${stubborn} & wait`);
    const bare = await pidIn("bare");
    stop();
    await running;
    await expectEnded(bare);
    await expect.poll(() => has("cleaned")).toBe(true);
  });

  test("later commands and programs get the checkout's variables, which no command line shows", async () => {
    const { say, commands } = setUp();
    await say("true");
    const value = 'it\'s "é" $(touch x) \\n\nsecond line ';
    commands.setVariables({ SECRET_ONE: value, UID: "5", REPLY: "echo replaced", PORT: "4100" });
    expect(await say("printenv SECRET_ONE PORT")).toBe(`${value}\n4100\n`);
    expect(await say("ps -ewwo args; if")).not.toContain("touch x");
    expect(await say("ps -ewwo args")).not.toContain("touch x");
    expect(() => commands.setVariables({ "A;B": "" })).toThrow("cannot be the name");
    commands.setVariables({ PATH: "/nowhere" });
    let output = "";
    const program = await commands.under(RIGHTS).start('read a; echo "$a $PATH $PORT"', (chunk) => (output += chunk));
    program.write("in\n");
    expect([await program.exitCode, output]).toEqual([0, "in /nowhere \n"]);
  });

  test("a turn's stop ends all that the agent started, and nothing of the person's", async () => {
    const { run, pidIn, commands } = setUp();
    const script = "setsid env -i sh -c 'echo $$ > daemon; exec sleep 600' & echo $$ > service; exec sleep 600";
    const service = await commands.under(RIGHTS).start(script, () => {}, "person");
    await commands.under(RIGHTS).start("echo $$ > mcp; exec sleep 600", () => {});
    const hide = isSandboxed ? "setsid env -i" : "setsid";
    await run(`${hide} sh -c 'trap "" TERM; echo $$ > hidden; exec sleep 600' >/dev/null 2>&1 &`);
    const [mcp, hidden, ...persons] = await Promise.all(["mcp", "hidden", "service", "daemon"].map(pidIn));
    onTestFinished(() => void (isRunning(persons[1]) && process.kill(persons[1])));
    await commands.endAgentProcesses();
    await expectEnded(mcp, hidden);
    expect(persons.filter(isRunning)).toEqual(persons);
    await commands.endAll();
    await service.exitCode;
    await expectEnded(persons[0]);
  });

  test.each(["127.0.0.1", "::1"])("connects to a server on %s, many times at once, with half-close", async (host) => {
    const { run, get, commands } = setUp();
    const server = `net.createServer({ allowHalfOpen: true }, (client) => {
      const chunks = [];
      client.on("data", (chunk) => chunks.push(chunk)).on("end", () => client.end(Buffer.concat(chunks)));
    }).listen(0, "${host}", function () { fs.writeFileSync("port", String(this.address().port)) })`;
    await run(`node -e '${server}' & echo $! > pid`);
    await expect.poll(() => get("port")).toMatch(/\d/);
    const port = Number(get("port"));
    const sent = [3_000_000, ...Array(200).fill(100)].map((size) => randomBytes(size));
    const echo = async (bytes) => bytes.equals(await buffer((await commands.connect(port)).end(bytes)));
    for (let at = 0; at < sent.length; at += 50)
      expect(await Promise.all(sent.slice(at, at + 50).map(echo))).not.toContain(false);
    await run("kill $(cat pid); while kill -0 $(cat pid); do sleep 0.01; done");
    await expect(commands.connect(port)).rejects.toThrow(`Nothing listens on port ${port}`);
  });

  test.runIf(isSandboxed)("connects to none of the sandbox's own listeners, and starts no sandbox", async () => {
    const { say, commands } = setUp();
    await expect(commands.connect(4100)).rejects.toThrow("Nothing listens");
    const ports = (await say(`awk '$4 == "0A" { print substr($2, 10) }' /proc/net/tcp`)).trim().split("\n");
    expect(ports).toHaveLength(3);
    for (const hex of ports) await expect(commands.connect(Number.parseInt(hex, 16))).rejects.toThrow("sandbox's own");
  });

  test("explains a missing checkout", async () => {
    const { run, root } = setUp();
    rmSync(root, { recursive: true });
    await expect(run("true")).rejects.toThrow("folder no longer exists");
  });

  test.runIf(isLinux)("commands die with the drone, or at its next start, and no others", async () => {
    const { workspace, open } = createMachine({ isSandboxed });
    const { root, processDir, pidIn } = open();
    const neighbour = open("neighbour");
    await neighbour.run("setsid sleep 600 & echo $! > pid");
    const scripts = [
      "nohup sleep 600 >/dev/null & echo $! > background; setsid sh -c 'echo $$ > escaped; exec sleep 600' &",
      "timeout 600 sleep 600 & echo $! > job; echo $$ > shell; sleep 600",
    ];
    const program = fileURLToPath(new URL("doomed-drone.ts", import.meta.url));
    const order = { workspace, isTrusted: !isSandboxed, place: placeOf(workspace), rights: RIGHTS, scripts };
    if (isSandboxed) vi.stubEnv("PATH", `${process.env.PATH}:${dirname(programs().bwrap)}`);
    const drone = spawn(process.execPath, ["--import", "tsx", program, JSON.stringify(order)]);
    onTestFinished(() => drone.kill("SIGKILL"));
    const [escaped, ...others] = await Promise.all(["escaped", "background", "job", "shell"].map(pidIn));

    drone.kill("SIGKILL");
    await expectEnded(...others);
    if (!isSandboxed) {
      expect(isRunning(escaped)).toBe(true);
      await endLeftoverProcesses(processDir);
    }
    await expect.poll(() => processesIn(root)).toEqual([]);
    expect(isRunning(await neighbour.pidIn("pid"))).toBe(true);
  });
});

test("explains a missing bash", async () => {
  const { base, open } = createMachine({ isSandboxed: false });
  vi.stubEnv("PATH", base);
  await expect(open().run("true")).rejects.toThrow("Install bash");
});
