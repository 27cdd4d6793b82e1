import { expect, test } from "vitest";
import { readConfig } from "../src/config.ts";
import { createLogger } from "../src/logger.ts";
import { RelayTokens } from "../src/relay/relay-tokens.ts";

const HUSH = "hush0123456789hush";

function logged(...args) {
  const lines = [];
  const config = readConfig({ GADGET_SECRET: "the secret of this service" });
  createLogger(config, { write: (line) => lines.push(line) }).error(...args);
  expect(lines).toEqual([expect.stringMatching(/^[^\n]+\n$/)]);
  return JSON.parse(lines[0]);
}

test.each([
  [`mongodb://app:${HUSH}@db:27017/gadget failed`, "mongodb://[redacted]@db:27017/gadget failed"],
  [`redis://:p@${HUSH}@cache`, "redis://[redacted]@cache"],
  [`https://host/v1?api_key=${HUSH}&page=2`, "https://host/v1?api_key=[redacted]&page=2"],
  [`Authorization: Basic ${HUSH}\nnext`, "Authorization: [redacted]\nnext"],
  [`cookie: a=1; gadget_token_3080=${HUSH}`, "cookie: [redacted]"],
  [`sent Bearer ${HUSH} twice`, "sent Bearer [redacted] twice"],
  [`{"password":"two ${HUSH}","email":"a@b"}`, '{"password":[redacted],"email":"a@b"}'],
  [`{"password":"a \\" ${HUSH}"}`, '{"password":[redacted]}'],
  [`{ gitToken: '${HUSH}' }`, "{ gitToken: [redacted] }"],
  [`Wrong key sk-${HUSH} and gdt_${HUSH}`, "Wrong key [redacted] and [redacted]"],
  [`http://host/setup#${HUSH}`, "http://host/setup#[redacted]"],
  ["got the secret of this service", "got [redacted]"],
  ["Could not check a drone's token: timed out", "Could not check a drone's token: timed out"],
])("a message is logged without its secret: %j", (message, expected) => {
  expect(logged(message)).toEqual({ level: "error", time: expect.stringMatching(/Z$/), msg: expected });
});

test("a relay token is redacted by its look alone", () => {
  const token = new RelayTokens(Buffer.from(HUSH)).issue({ turnId: "a".repeat(24), epoch: 1 });
  expect(logged(`Refused ${token} twice`).msg).toBe("Refused [redacted] twice");
});

test("fields at any depth, and an error's stack and cause, are redacted", () => {
  const error = new Error(`Cannot fetch https://me:${HUSH}@git.example.com`, { cause: new Error(`token=${HUSH}`) });
  const headers = { Authorization: HUSH, "set-cookie": [HUSH], "x-api-key": HUSH, accept: "text/plain" };
  const line = logged(Object.assign(error, { sent: [{ headers, passwordHash: HUSH, inputTokens: 7 }] }), "Failed");
  expect(JSON.stringify(line)).not.toContain(HUSH);
  expect(line.err).toMatchObject({
    stack: expect.stringContaining("git.example.com"),
    sent: [{ headers: { accept: "text/plain" }, inputTokens: 7 }],
  });
});
