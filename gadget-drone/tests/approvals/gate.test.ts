import { expect, test } from "vitest";
import { toolsFor } from "../../src/agent/mode-tools.ts";
import { Gate } from "../../src/approvals/gate.ts";
import { Inbox } from "../../src/approvals/inbox.ts";
import { Questions } from "../../src/approvals/questions.ts";
import { Recorder } from "../../src/log/recorder.ts";

const NEVER = new AbortController().signal;
const SHELL = { callId: "a", name: "shell", parameters: '{"command":"make test"}' };

/** A gate whose person gives every request this decision. */
function gateWith(decision, parts) {
  const [events, inbox] = [[], new Inbox()];
  const onAsked = () => inbox.deliver({ requestSeq: events.length, decision });
  const questions = new Questions({ events, inbox, onAsked, recorder: new Recorder(events, () => {}) });
  const permissions = { network: "ask", listedHosts: [], approvedHosts: [], allowedCommands: [] };
  const gate = new Gate({
    approvals: "auto",
    isolation: "sandbox",
    isReadOnly: false,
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
    const { gate, requests } = gateWith("allow", { approvals, isolation, isReadOnly: mode === "plan" });
    const refusal = await gate.check(1, SHELL, "anywhere");
    expect(refusal ? "is refused" : requests().length > 0 ? "asks" : "runs", approvals).toBe(outcome);
  }
});

test("with no sandbox, Plan mode has no shell", () => {
  expect(toolsFor("plan", "none").specs.map(({ name }) => name)).toEqual(["read", "search", "list"]);
});

test.each([
  ["allow", undefined, ["example.com"]],
  ["deny", "the user denied it.", []],
])("a host is asked for once in a turn, and %s then holds", async (decision, refusal, approvedHosts) => {
  const { gate, requests } = gateWith(decision);
  expect(await gate.rightsFor(1, "a").askForHost("example.com", NEVER)).toBe(refusal);
  expect(await gate.rightsFor(2, "b").askForHost("example.com", NEVER)).toBe(refusal);
  expect(requests()).toEqual([{ kind: "host", host: "example.com" }]);
  expect(gate.rightsFor(3, "c").approvedHosts).toEqual(approvedHosts);
});

test("a command cannot ask without end", async () => {
  const { gate, requests } = gateWith("deny");
  for (let index = 0; index < 30; index++) await gate.rightsFor(1, "a").askForHost(`${index}.example.com`, NEVER);
  expect(requests()).toHaveLength(20);
});
