import { expect, test } from "vitest";
import { TurnState } from "../../src/agent/turn-state.ts";

test("a turn's minutes leave out the wait for a person", () => {
  const state = new TurnState({ earlierMessages: [], prompt: "" });
  const ask = (kind) => state.add({ type: "approvalRequested", callId: kind, request: { kind } });
  ask("command");
  state.add({ type: "toolResult", callId: "command", durationMs: 7 });
  for (const kind of ["host", "question"]) {
    ask(kind);
    state.add({ type: "toolResult", callId: kind, durationMs: 8 * 3600_000 });
  }
  expect(state.spent.ms).toBe(7);
});
