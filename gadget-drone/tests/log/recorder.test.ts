import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Recorder } from "../../src/log/recorder.ts";

let events;
let recorder;
const say = (text, type = "response") => recorder.recordText({ type, step: 1, text });
const texts = () => events.map(({ seq, text, type }) => `${seq}:${text ?? type}`);

beforeEach(() => {
  vi.useFakeTimers();
  events = [];
  recorder = new Recorder(events, () => {});
});
afterEach(() => vi.useRealTimers());

test("the first piece goes at once, and the next ones together", () => {
  for (const piece of "abc") say(piece);
  expect(texts()).toEqual(["1:a"]);
  vi.advanceTimersByTime(30);
  expect(texts()).toEqual(["1:a", "2:bc"]);
  vi.advanceTimersByTime(30);
  say("d");
  expect(texts()).toEqual(["1:a", "2:bc", "3:d"]);
});

test("held text keeps its place before other kinds of event", () => {
  say("a", "thinking");
  say("b", "thinking");
  say("c");
  recorder.record({ type: "stepDiscarded", step: 1, reason: "cut" });
  expect(texts()).toEqual(["1:a", "2:b", "3:c", "4:stepDiscarded"]);
});

test("agents that stream side by side each have their text gathered", () => {
  for (const [agent, text] of ["a1", "b1", "a2", "b2", "a3"]) {
    recorder.recordText({ type: "response", agent, step: 1, text });
  }
  vi.advanceTimersByTime(30);
  expect(events.map(({ agent, text }) => agent + text)).toEqual(["a1", "b12", "a23"]);
});

test("nothing follows the last event", () => {
  recorder.record({ type: "workOrderComplete", status: "finished" });
  recorder.record({ type: "notice", level: "info", text: "late" });
  expect(texts()).toEqual(["1:workOrderComplete"]);
});

test("an event that the service would refuse takes no number", () => {
  expect(() => recorder.record({ type: "toolStarted", step: 0, callId: "a" })).toThrow();
  expect(events).toEqual([]);
});
