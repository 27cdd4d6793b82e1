import { expect, test } from "vitest";
import { followUpsOf, shownTurnsOf } from "../src/turns/follow-ups.ts";

const drone = { name: "alpha" };
const ended = (status, endedAt) => ({ end: { status }, endedAt });

/** Every turn was sent at the time 10. */
const TURNS = {
  running: [{ status: "processing" }, { drone }],
  waiting: [{ status: "queued" }, {}],
  takingTheNext: [{ status: "processing" }, { drone, items: [{ kind: "steering", id: 1 }] }],
  endedBefore: [{ status: "finished" }, { drone, ...ended("finished", 5) }],
  endedSince: [{ status: "finished" }, { drone, ...ended("finished", 20) }],
  cancelled: [{ status: "stopped" }, ended("stopped", 15)],
  refused: [{ status: "error" }, ended("error", 25)],
  steered: [{ status: "queued", steeredInto: "a" }, {}],
  steeredInTheLog: [{ status: "queued" }, ended("finished", 15)],
};

test.each([
  ["waiting waiting", [0], [1]],
  ["running waiting cancelled waiting", [0], [1, 3]],
  ["endedSince waiting waiting", [0, 1], [2]],
  ["endedSince cancelled running", [0, 2], []],
  ["endedBefore cancelled cancelled", [0, 1], []],
  ["endedSince refused", [0, 1], []],
  ["takingTheNext waiting waiting", [0], [2]],
  ["running steered steeredInTheLog", [0], []],
])("of %s, the transcript shows %j and the composer %j", (names, shown, followUps) => {
  const turns = names.split(" ").map((name, _id) => ({
    head: { _id, createdAt: new Date(10).toISOString(), ...TURNS[name][0] },
    transcript: { items: [], ...TURNS[name][1] },
  }));
  expect(shownTurnsOf(turns).map(({ head }) => head._id)).toEqual(shown);
  expect(followUpsOf(turns).map(({ head }) => head._id)).toEqual(followUps);
});
