import { LIMITS } from "@gadget/api";
import { expect, test } from "vitest";
import { sendable } from "../../src/link/answer-size.ts";

test("a file's chunk is sent, and a list that JSON's escapes take over 1 MB becomes a failure", () => {
  const chunk = { base64: Buffer.alloc(LIMITS.fileChunkBytes).toString("base64") };
  expect(sendable(chunk)).toBe(chunk);
  const paths = Array(LIMITS.listedChanges).fill("\u0001".repeat(400));
  expect(sendable({ paths })).toMatchObject({ error: { code: "too_large" } });
});
