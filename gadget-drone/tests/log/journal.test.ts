import { appendFile, copyFile, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LIMITS } from "@gadget/api";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { nextBatch } from "../../src/log/batches.ts";
import { decodeJournal, encodeLine } from "../../src/log/journal-format.ts";
import { Journals } from "../../src/log/journals.ts";

const SEEDED = { seed: 31, numRuns: 200 };
const LEASE = { turnId: "b".repeat(24), epoch: 2 };
const say = (seq, text = `piece ${seq}`) => ({ seq, at: 0, type: "response", step: 1, text });
const anyEvents = fc
  .array(fc.string({ unit: "binary" }), { maxLength: 6 })
  .map((texts) => texts.map((text, i) => say(i + 1, text)));
const linesOf = (events) => [{ version: 1, epoch: 2 }, ...events].map((value) => Buffer.from(encodeLine(value)));

async function journalWith(events) {
  const folder = await mkdtemp(join(tmpdir(), "journals-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const journals = await Journals.open(folder);
  const { journal } = await journals.resume(LEASE, 0);
  await journal.append(events);
  await journal.close();
  return { folder, journals, path: join(folder, `${LEASE.turnId}.jsonl`) };
}

test("a journal cut at any byte gives its whole lines, and is not called damaged", () => {
  const property = fc.property(anyEvents, fc.nat(), (events, at) => {
    const whole = Buffer.concat(linesOf(events));
    const bytes = whole.subarray(0, at % (whole.length + 1));
    const wholeLines = bytes.filter((byte) => byte === 0x0a).length;
    const contents = decodeJournal(bytes);
    expect(contents.events).toEqual(events.slice(0, Math.max(0, wholeLines - 1)));
    expect(contents.damagedLine).toBeUndefined();
  });
  fc.assert(property, SEEDED);
});

test("a changed byte is reported at its line, and nothing from there on is believed", () => {
  const property = fc.property(anyEvents, fc.nat(), fc.integer({ min: 1, max: 255 }), (events, at, flip) => {
    const bytes = Buffer.concat(linesOf(events));
    const index = at % (bytes.length - 1);
    const line = bytes.subarray(0, index).filter((byte) => byte === 0x0a).length + 1;
    bytes[index] ^= flip;
    expect(decodeJournal(bytes)).toMatchObject({ damagedLine: line, events: events.slice(0, Math.max(0, line - 2)) });
  });
  fc.assert(property, SEEDED);
});

test("a torn last line is trimmed, and the journal goes on after it", async () => {
  const { journals, path } = await journalWith([say(1), say(2)]);
  await appendFile(path, encodeLine(say(3)).slice(0, 20));
  const { journal, unsent, damage } = await journals.resume(LEASE, 1);
  expect({ unsent, damage }).toEqual({ unsent: [say(2)], damage: undefined });
  await journal.append([say(3, "again")]);
  await journal.close();
  expect(decodeJournal(await readFile(path)).events).toEqual([say(1), say(2), say(3, "again")]);
});

test("other damage is reported, the file is kept, and the good part is still sent", async () => {
  const { journals, path, folder } = await journalWith([say(1), say(2), say(3)]);
  await writeFile(path, (await readFile(path, "utf8")).replace("piece 2", "piece X"));
  const { journal, unsent, damage } = await journals.resume(LEASE, 0);
  await journal.close();
  expect(unsent).toEqual([say(1)]);
  expect(damage).toContain("damaged at line 3");
  expect(await readdir(folder)).toContain(`${LEASE.turnId}.jsonl.damaged`);
  expect(decodeJournal(await readFile(path)).events).toEqual([say(1)]);
});

test("events of an earlier epoch are never sent", async () => {
  const { journals } = await journalWith([say(1), say(2)]);
  expect((await journals.resume({ ...LEASE, epoch: 4 }, 1)).unsent).toEqual([]);
});

test("a journal of a newer format is refused and left alone", async () => {
  const { folder, path } = await journalWith([]);
  await writeFile(path, encodeLine({ version: 2, epoch: 1 }));
  await expect(Journals.open(folder)).rejects.toThrow(/newer drone \(format 2\)\. Upgrade/);
  expect(await readdir(folder)).toHaveLength(1);
});

test("the stored sample of format 1 still opens", async () => {
  const { journals, path } = await journalWith([]);
  await copyFile(new URL("samples/journal-1.jsonl", import.meta.url), path);
  const { unsent, damage } = await journals.resume({ ...LEASE, epoch: 1 }, 0);
  expect(damage).toBeUndefined();
  expect(unsent.map(({ type }) => type)).toEqual([
    "turnStarted",
    "response",
    "toolCall",
    "stepFinished",
    "toolStarted",
  ]);
});

test("batches carry every event once, in order, within the limits", () => {
  const sizes = fc.array(fc.constantFrom(1, 20_000, 60_000, 70_000, 400_000), { maxLength: 12 });
  const property = fc.property(sizes, (sizes) => {
    const log = sizes.map((size, index) => say(index + 1, "é".repeat(size)));
    const carried = [];
    while (carried.length < log.length) {
      const { events, blob } = nextBatch(log, carried.length, log.length);
      expect(Buffer.byteLength(JSON.stringify(events))).toBeLessThanOrEqual(LIMITS.batchBytes + 1);
      for (const event of events)
        expect(Buffer.byteLength(JSON.stringify(event))).toBeLessThanOrEqual(LIMITS.eventBytes);
      carried.push(...(blob ? [JSON.parse(blob.json)] : events));
    }
    expect(carried).toEqual(log);
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});
