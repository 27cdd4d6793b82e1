import { mkdtemp, open, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { mongo } from "mongoose";
import { afterAll, expect, test } from "vitest";
import { readBackupFile, writeBackupFile } from "../src/operations/backup/backup-file.ts";

const FIRST_LINE = Buffer.from("gadget-code backup 1\n");
const folder = await mkdtemp(join(tmpdir(), "backup-file-"));
const path = join(folder, "backup");
afterAll(() => rm(folder, { recursive: true }));

const framesOf = (sizes) =>
  sizes.map((size, index) => ({ kind: "document", bson: mongo.BSON.serialize({ index, text: "é".repeat(size) }) }));

async function write(frames, failure?) {
  async function* source() {
    yield* frames;
    if (failure) throw failure;
  }
  await writeBackupFile(path, source(), new AbortController().signal);
  return readFile(path);
}

async function read(bytes) {
  await writeFile(path, bytes);
  const file = await open(path);
  try {
    const frames = [];
    for await (const frame of readBackupFile(file, "FILE")) frames.push(frame);
    return frames;
  } finally {
    await file.close();
  }
}

test("frames of any size come back as they were", async () => {
  const sizes = fc.array(fc.oneof(fc.nat(50), fc.nat(400_000)), { maxLength: 6 });
  const bytesOf = (frames) => frames.map(({ bson }) => Buffer.from(bson).toString("latin1"));
  const isKept = fc.asyncProperty(sizes.map(framesOf), async (frames) => {
    expect(bytesOf(await read(await write(frames)))).toEqual(bytesOf(frames));
  });
  await fc.assert(isKept, { seed: 1, numRuns: 15 });
});

test("a file that is cut anywhere is refused", async () => {
  const whole = await write(framesOf([3, 0]));
  for (let length = FIRST_LINE.length; length < whole.length; length++) {
    await expect(read(whole.subarray(0, length))).rejects.toThrow("FILE is cut short or damaged");
  }
});

test("a change is refused even under a sound compression", async () => {
  const frames = framesOf([3, 0]);
  const plain = gunzipSync((await write(frames)).subarray(FIRST_LINE.length));
  const firstEnd = 1 + frames[0].bson.length;
  const changed = [
    plain.map((byte, index) => (index === 14 ? byte ^ 1 : byte)),
    plain.subarray(firstEnd),
    plain.subarray(0, firstEnd),
    Buffer.concat([plain, plain.subarray(0, firstEnd)]),
  ];
  expect(await read(Buffer.concat([FIRST_LINE, gzipSync(plain)]))).toHaveLength(2);
  for (const bytes of changed) {
    await expect(read(Buffer.concat([FIRST_LINE, gzipSync(bytes)]))).rejects.toThrow("damaged");
  }
});

test("a foreign file and a newer format are named as such", async () => {
  await expect(read("")).rejects.toThrow("is not a Gadget Code backup");
  await expect(read(gzipSync("other"))).rejects.toThrow("is not a Gadget Code backup");
  await expect(read("gadget-code backup 2\n…")).rejects.toThrow(/backup format 2.*Upgrade/);
});

test("the file is private, and a backup that fails leaves the last one", async () => {
  const earlier = await write(framesOf([1]));
  await expect(write(framesOf([300_000]), new Error("The database left."))).rejects.toThrow("The database left.");
  expect(await readFile(path)).toEqual(earlier);
  expect(await readdir(folder)).toEqual(["backup"]);
  expect((await stat(path)).mode & 0o777).toBe(0o600);
});
