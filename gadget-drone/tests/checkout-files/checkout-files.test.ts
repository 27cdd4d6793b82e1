import { createHash, randomBytes, randomUUID } from "node:crypto";
import { existsSync, lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "@gadget/api";
import { expect, onTestFinished, test } from "vitest";
import { placeFile, readFileChunk, stageFileChunk } from "../../src/checkout-files/checkout-files.ts";
import { createCheckout } from "../tools/checkout.ts";
import { sh, snapshot, whileSwapping } from "../workspace/fixtures.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

function setUp(draftDir) {
  const { base, root, at, get } = createCheckout({ "src/a": "old", "../outside/a": "canary" });
  sh(root, "ln -s ../outside out; ln -s .git meta; ln -s src/a alias; mkfifo pipe; chmod 750 src/a");
  const checkout = { root, draftDir: draftDir ?? join(base, "drafts") };
  async function save(path, content, hash = null) {
    const uploadId = randomUUID();
    await stageFileChunk(checkout, uploadId, 0, Buffer.from(content));
    await placeFile(checkout, uploadId, path, hash);
  }
  return { checkout, save, at, get, outside: join(base, "outside") };
}

test("a file goes in and comes out in chunks, byte for byte, and shows only once it is whole", async () => {
  const { checkout, at } = setUp();
  const bytes = randomBytes(LIMITS.fileChunkBytes + 10);
  const uploadId = randomUUID();
  for (const offset of [0, 0, LIMITS.fileChunkBytes]) {
    await stageFileChunk(checkout, uploadId, offset, bytes.subarray(offset, offset + LIMITS.fileChunkBytes));
  }
  expect(existsSync(at("new"))).toBe(false);
  await placeFile(checkout, uploadId, "new/deep/é.bin", null);

  const offsets = [0, LIMITS.fileChunkBytes, bytes.length + 1];
  const chunks = await Promise.all(offsets.map((offset) => readFileChunk(checkout, "new/deep/é.bin", offset)));
  expect(Buffer.concat(chunks.map(({ base64 }) => Buffer.from(base64, "base64"))).equals(bytes)).toBe(true);
  expect(chunks[0]).toMatchObject({ size: bytes.length, modifiedAt: statSync(at("new/deep/é.bin")).mtimeMs });
  expect(readdirSync(checkout.draftDir)).toEqual([]);
});

test("a save keeps the mode and a link, may be empty, and is refused once the file has changed or gone", async () => {
  const { save, at, get } = setUp();
  await expect(save("src/a", "new", sha256("other"))).rejects.toMatchObject({ code: "stale" });
  await expect(save("gone/a", "new", sha256(""))).rejects.toMatchObject({ code: "stale" });
  expect([get("src/a"), existsSync(at("gone"))]).toEqual(["old", false]);

  await save("alias", "", sha256("old"));
  expect([get("src/a"), statSync(at("src/a")).mode & 0o777]).toEqual(["", 0o750]);
  expect(lstatSync(at("alias")).isSymbolicLink()).toBe(true);
});

test.skipIf(!existsSync("/dev/shm"))("a save works from a draft on another file system", async () => {
  const draftDir = mkdtempSync("/dev/shm/gadget-drafts-");
  onTestFinished(() => rmSync(draftDir, { recursive: true }));
  const { save, at } = setUp(draftDir);
  await save("src/a", "new");
  expect(snapshot(at("src"))).toEqual({ a: "executable new" });
});

test("only a regular file in the checkout is read or replaced, and none in .git", async () => {
  const { checkout, save, outside } = setUp();
  for (const path of ["absent", "", "src", "pipe", "out/a", "../outside/a", join(outside, "a"), "src/a/b", "a\0"]) {
    await expect(readFileChunk(checkout, path, 0), path).rejects.toMatchObject({ code: "not_found" });
  }
  for (const path of ["out/a", "out/new/a", "../outside/a", ".git/config", "meta/config", "lib/.GIT/config"]) {
    await expect(save(path, "x"), path).rejects.toMatchObject({ code: "forbidden" });
  }
  for (const path of ["", "src", "new/", "pipe", "src/a/b", "x".repeat(300)]) {
    await expect(save(path, "x"), path).rejects.toMatchObject({ code: "invalid" });
  }
  expect(snapshot(outside)).toEqual({ a: "file canary" });
  expect(readdirSync(checkout.draftDir)).toEqual([]);
});

test("an abandoned draft is removed, and an upload with a gap is refused", async () => {
  const { checkout, save } = setUp();
  const [abandoned, live] = [randomUUID(), randomUUID()];
  for (const uploadId of [abandoned, live]) await stageFileChunk(checkout, uploadId, 0, Buffer.from("ab"));
  utimesSync(join(checkout.draftDir, abandoned), 0, 0);
  await save("b", "b");

  expect(readdirSync(checkout.draftDir)).toEqual([live]);
  const lost = { code: "conflict", message: expect.stringContaining("Send it again") };
  await expect(placeFile(checkout, abandoned, "c", null)).rejects.toMatchObject(lost);
  await expect(stageFileChunk(checkout, live, 3, Buffer.from("d"))).rejects.toMatchObject(lost);
  await expect(stageFileChunk(checkout, "../x", 0, Buffer.from("d"))).rejects.toMatchObject({ code: "invalid" });
  expect(readFileSync(join(checkout.draftDir, live), "utf8")).toBe("ab");
});

test.runIf(process.platform === "linux")("a folder that keeps turning into a link leads no request out", async () => {
  const { checkout, save, at, outside } = setUp();
  const seen = new Set();
  await whileSwapping(at("src"), outside, async () => {
    for (let round = 0; round < 100 || seen.size === 0; round++) {
      await readFileChunk(checkout, "src/a", 0).then(({ base64 }) => seen.add(atob(base64)), String);
      await save("src/b", "new").catch(String);
    }
  });
  expect([...seen]).toEqual(["old"]);
  expect(snapshot(outside)).toEqual({ a: "file canary" });
});
