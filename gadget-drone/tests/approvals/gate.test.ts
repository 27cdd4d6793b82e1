import { expect, test } from "vitest";
import { toolsFor } from "../../src/agent/mode-tools.ts";
import { MODES } from "../../src/agent/modes.ts";
import { Gate } from "../../src/approvals/gate.ts";
import { Inbox } from "../../src/approvals/inbox.ts";
import { Questions } from "../../src/approvals/questions.ts";
import { Recorder } from "../../src/log/recorder.ts";
import { actionTool } from "../../src/tools/action.ts";
import { shellTool } from "../../src/tools/shell.ts";
import { BUILT_IN_TOOLS } from "../../src/tools/toolbox.ts";
import { writeTool } from "../../src/tools/write.ts";

const NEVER = new AbortController().signal;
const at = (callId) => ({ agent: undefined, step: 1, callId });
const SHELL = { callId: "a", name: "shell", parameters: '{"command":"make test"}' };

/** A gate whose person gives every request this decision. */
function gateWith(decision, parts, earlier = []) {
  const [events, inbox] = [earlier.map((event, index) => ({ seq: index + 1, ...event })), new Inbox()];
  const onAsked = () => inbox.deliver({ requestSeq: events.length, decision });
  const questions = new Questions({ events, inbox, onAsked, recorder: new Recorder(events, () => {}) });
  const permissions = { network: "ask", listedHosts: [], approvedHosts: [], allowedCommands: [] };
  const gate = new Gate({
    approvals: "auto",
    isolation: "sandbox",
    mode: MODES.build,
    permissions,
    questions,
    signal: NEVER,
    ...parts,
  });
  return { gate, requests: () => events.flatMap(({ request }) => request ?? []) };
}

test.each([
  ["sandbox", "build", { ask: "asks", auto: "runs", unattended: "runs" }],
  ["trusted", "build", { ask: "asks", auto: "runs", unattended: "runs" }],
  ["none", "build", { ask: "asks", auto: "asks", unattended: "is refused" }],
  ["sandbox", "plan", { ask: "runs", auto: "runs", unattended: "runs" }],
  ["trusted", "plan", { ask: "asks", auto: "asks", unattended: "is refused" }],
])("with isolation %s in %s mode, a command: %j", async (isolation, mode, expected) => {
  for (const [approvals, outcome] of Object.entries(expected)) {
    const { gate, requests } = gateWith("allow", { approvals, isolation, mode: MODES[mode] });
    const refusal = await gate.check(at("a"), SHELL, shellTool);
    expect(refusal ? "is refused" : requests().length > 0 ? "asks" : "runs", approvals).toBe(outcome);
  }
});

test("with no sandbox, Plan mode has no shell", () => {
  expect(toolsFor("plan", "none", BUILT_IN_TOOLS).specs.map(({ name }) => name)).toEqual([
    "read",
    "search",
    "list",
    "fetch",
  ]);
});

test.each([
  ["allow", undefined, ["example.com"]],
  ["deny", "the user denied it.", []],
])("a host is asked for once in a turn, and %s then holds", async (decision, refusal, approvedHosts) => {
  const { gate, requests } = gateWith(decision);
  expect(await gate.rightsFor(at("a")).askForHost("example.com", NEVER)).toBe(refusal);
  expect(await gate.rightsFor(at("b")).askForHost("example.com", NEVER)).toBe(refusal);
  expect(requests()).toEqual([{ kind: "host", host: "example.com" }]);
  expect(gate.rightsFor(at("c")).approvedHosts).toEqual(approvedHosts);
});

test("a command cannot ask without end", async () => {
  const { gate, requests } = gateWith("deny");
  for (let index = 0; index < 30; index++) await gate.rightsFor(at("a")).askForHost(`${index}.example.com`, NEVER);
  expect(requests()).toHaveLength(20);
});

test("with no sandbox, no rule saves a command from asking", async () => {
  const { gate, requests } = gateWith("allow", { isolation: "none", permissions: { allowedCommands: ["make test"] } });
  await gate.check(at("a"), SHELL, shellTool);
  expect(requests()).toMatchObject([{ prefixes: [] }]);
});

const ALLOWED = [
  {
    type: "approvalRequested",
    callId: "a",
    request: { kind: "command", command: "make test", isSandboxed: true, prefixes: [] },
  },
  { type: "approvalDecided", requestSeq: 1, decision: "allow" },
];

test.each([
  ["holds after a handover", "sandbox", false, undefined],
  ["does not hold outside the sandbox", "none", false, false],
  ["does not hold if a shared drone logged it", "sandbox", true, false],
])("an earlier answer %s", async (_, isolation, isFromSharedDrone, ok) => {
  const { gate } = gateWith("deny", { approvals: "ask", isolation }, [
    ...ALLOWED,
    { type: "handover", isFromSharedDrone },
  ]);
  expect((await gate.check(at("a"), SHELL, shellTool))?.ok).toBe(ok);
});

test("a change that has become another while the person read is shown again", async () => {
  const diffs = ["+new", "-theirs\n+new", "-theirs\n+new"];
  const preview = async () => ({
    ok: true,
    details: { kind: "change", path: "a", isNewFile: false, added: 1, removed: 0, diff: diffs.shift() },
  });
  const { gate, requests } = gateWith("allow", { approvals: "ask", preview });
  expect(await gate.check(at("a"), { callId: "a", name: "write" }, writeTool)).toBeUndefined();
  expect(requests().map(({ diff }) => diff)).toEqual(["+new", "-theirs\n+new"]);
});

test("an action whose script has become another while the person read is shown again", async () => {
  const commands = ["make test", "make deploy", "make deploy"];
  const list = async () => ({ items: [{ name: "test", kind: "task", command: commands.shift() }], problems: [] });
  const call = { callId: "a", name: "action", parameters: '{"do":"run","name":"test"}' };
  const { gate, requests } = gateWith("allow", { approvals: "ask" });
  expect(await gate.check(at("a"), call, actionTool({ list }))).toBeUndefined();
  expect(requests().map(({ command }) => command)).toEqual(["make test", "make deploy"]);
});
