import { once } from "node:events";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setImmediate as tick } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { FramedStream, WINDOW_BYTES } from "../src/framed-stream.ts";

function pair(isLost = (_frame) => false) {
  const toward = (other) => (frame) => isLost(frame) || queueMicrotask(() => other().receive(frame));
  const near = new FramedStream(
    "id",
    toward(() => far),
  );
  const far = new FramedStream(
    "id",
    toward(() => near),
  );
  return { near, far };
}

test("any writes arrive whole and in order, in both directions, with one side finishing first", async () => {
  const sizes = fc.array(fc.oneof(fc.nat(100), fc.nat(2 * WINDOW_BYTES)), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(sizes, async (lengths) => {
      const chunks = lengths.map((length, index) => Buffer.alloc(length, `${index}\xff`, "latin1"));
      const { near, far } = pair();
      far.pipe(far);
      Readable.from(chunks).pipe(near);
      expect((await buffer(near)).equals(Buffer.concat(chunks))).toBe(true);
    }),
    { seed: 6, numRuns: 40 },
  );
});

test("a reader that takes nothing holds its writer to one window", async () => {
  const { near, far } = pair();
  near.end(Buffer.alloc(20 * WINDOW_BYTES));
  await tick();
  expect(far.readableLength).toBe(WINDOW_BYTES);
  expect(await buffer(far)).toHaveLength(20 * WINDOW_BYTES);
});

test("a writer that ignores the window is cut off", () => {
  const { far } = pair();
  far.receive({ id: "id", seq: 1, base64: Buffer.alloc(WINDOW_BYTES + 1).toString("base64") });
  expect(far.destroyed).toBe(true);
});

test("a lost frame fails both ends, and nothing after it is read", async () => {
  const { near, far } = pair(({ base64 }) => base64 === btoa("two"));
  const received = [];
  far.on("data", (chunk) => received.push(String(chunk)));
  const failures = Promise.all([once(near, "error"), once(far, "error")]);
  for (const word of ["one", "two", "three"]) {
    near.write(word);
    await tick();
  }
  expect((await failures).map(([error]) => error.code)).toEqual(["unavailable", "unavailable"]);
  expect(received).toEqual(["one"]);
});

test("what was sent whole is still read after its writer has gone", async () => {
  const { near, far } = pair();
  near.end("last words", () => near.destroy());
  await tick();
  expect(String(await buffer(far))).toBe("last words");
  expect(far.destroyed).toBe(true);
});

test("an idle stream stays open, and one whose other end has vanished ends", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  let isCut = false;
  const { near } = pair(() => isCut);
  await vi.advanceTimersByTimeAsync(300_000);
  expect(near.destroyed).toBe(false);
  isCut = true;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(near.destroyed).toBe(true);
});
