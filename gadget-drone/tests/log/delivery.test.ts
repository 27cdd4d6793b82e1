// The order of disk, service and side effect. No kill shows a missing sync, since the kernel keeps what was written.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTick } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { AgentProgress } from "../../src/agent/agent-progress.ts";
import { runAgent } from "../../src/agent/loop.ts";
import { Delivery } from "../../src/log/delivery.ts";
import { Journals } from "../../src/log/journals.ts";
import { Recorder } from "../../src/log/recorder.ts";
import { syncData } from "../../src/workspace/disk.ts";

vi.mock("../../src/workspace/disk.ts", () => ({ syncData: vi.fn(), syncFolder: async () => {} }));

/** A turn's log, whose syncs and batches each wait until the test lets them end. */
async function openLog() {
  const folder = await mkdtemp(join(tmpdir(), "journals-"));
  const { journal } = await (await Journals.open(folder)).resume({ turnId: "b".repeat(24), epoch: 1 }, 0);
  const [events, syncs, batches] = [[], [], []];
  syncData.mockImplementation(() => new Promise((end) => syncs.push(end)));
  const send = (batch) =>
    new Promise((answer) => batches.push({ ...batch, store: () => answer({ lastSeq: batch.events.at(-1).seq }) }));
  const { signal } = new AbortController();
  const delivery = new Delivery({ events, storedSeq: 0, journal, send, signal });
  const progress = new AgentProgress(undefined);
  const recorder = new Recorder(events, (event) => progress.add(event));
  onTestFinished(() => journal.close().then(() => rm(folder, { recursive: true })));
  const log = {
    record: (draft) => recorder.record(draft),
    whenSynced: () => delivery.whenSynced(signal),
    whenStored: () => delivery.whenStored(signal),
  };
  return { log, progress, signal, syncs, batches };
}

test("an event is sent only once it is on the drone's disk", async () => {
  const { log, syncs, batches } = await openLog();
  for (const text of ["First.", "Second."]) {
    log.record({ type: "activity", text });
    void log.whenStored();
    await nextTick();
  }
  expect(batches).toEqual([]);
  syncs[0]();
  await nextTick();
  expect(batches).toMatchObject([{ events: [{ text: "First." }] }]);
});

test.each([
  ["a change to the checkout waits for the drone's disk alone", "checkout", [0, 1, 1]],
  ["a command waits for the service too", "anywhere", [0, 0, 1]],
])("%s", async (_, effect, expected) => {
  const { syncs, batches, ...parts } = await openLog();
  const context = { tokens: 0, window: 0 };
  parts.log.record({ type: "toolCall", step: 1, callId: "a", name: "tool", parameters: "{}" });
  parts.log.record({ type: "stepFinished", step: 1, finishReason: "stop", author: "", context, durationMs: 0 });
  const run = vi.fn(() => new Promise(() => {}));
  void runAgent({
    ...parts,
    tools: { effectOf: () => effect, check: async () => undefined, run },
    checkpoints: { whenTaken: async () => {} },
    exclusively: (task) => task(),
  });

  const runs = [];
  for (const goOn of [() => {}, () => syncs[0](), () => batches[0].store()]) {
    goOn();
    await nextTick();
    runs.push(run.mock.calls.length);
  }
  expect(runs).toEqual(expected);
});
