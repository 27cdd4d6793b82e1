import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Agent, request } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { tlsOptionsFor } from "../src/link/pinned-certificate.ts";

test("a pin accepts that one certificate at any address, and none that it has issued", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "pin-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const make = (name, more = "") => {
    const line = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem${more}`;
    execFileSync("openssl", line.split(" "), { cwd, stdio: "pipe" });
  };
  make("authority");
  make("service", " -CA authority.pem -CAkey authority.key");
  const identity = { key: read("service.key"), cert: read("service.pem") + read("authority.pem") };
  const server = createServer(identity, (_request, response) => response.end()).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const callPinning = (file) =>
    request(`https://127.0.0.1:${server.address().port}`, {
      dispatcher: new Agent({ connect: tlsOptionsFor({ GADGET_SERVER_CERTIFICATE: read(file) }) }),
    });

  expect((await callPinning("service.pem")).statusCode).toBe(200);
  await expect(callPinning("authority.pem")).rejects.toThrow("not the pinned certificate");
});

test("a pin that was cut short is refused", () => {
  expect(() => tlsOptionsFor({ GADGET_SERVER_CERTIFICATE: "MIIB" })).toThrow("is not a certificate");
});
