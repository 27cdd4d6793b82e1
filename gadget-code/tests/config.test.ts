import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execaSync } from "execa";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../src/config.ts";
import { cliCommand, quoteForShell } from "../src/invocation.ts";
import { ollamaUrlOf } from "../src/providers/offers.ts";
import { loadSecrets } from "../src/secrets.ts";

const SECRET = "a secret that is long enough";

describe("configuration", () => {
  test("takes an empty value for an unset one, and ignores stray spaces", () => {
    const blank = { GADGET_HOME: " ", GADGET_SECRET: "", GADGET_LEASE_SECONDS: "\r", GADGET_REDIS_URL: "" };
    expect(readConfig(blank)).toEqual(readConfig({}));
    expect(readConfig({})).toMatchObject({ leaseSeconds: 60, logLevel: "warn", secret: undefined });
    expect(readConfig({ GADGET_HOME: " data ", GADGET_LEASE_SECONDS: " 4\r", GADGET_LOG_LEVEL: "INFO" })).toMatchObject(
      { home: resolve("data"), leaseSeconds: 4, logLevel: "info" },
    );
    expect(readConfig({ GADGET_HOME: "~/gadget" }).home).toBe(join(homedir(), "gadget"));
  });

  test.each([
    [{ GADGET_LEASE_SECONDS: "1m" }, "GADGET_LEASE_SECONDS: must be a number of seconds"],
    [{ GADGET_LEASE_SECONDS: "0" }, "GADGET_LEASE_SECONDS: must be a number of seconds"],
    [{ GADGET_MONGODB_URL: "localhost:27017" }, "GADGET_MONGODB_URL: must look like mongodb://"],
    [{ GADGET_SECRET: "short" }, "GADGET_SECRET: must be at least 16 characters"],
    [{ GADGET_LOG_LEVEL: "loud" }, "GADGET_LOG_LEVEL: must be one of"],
    [{ GADGET_REDIS_URL: "redis://cache", GADGET_SECRET: SECRET }, "Set GADGET_MONGODB_URL and GADGET_SECRET too"],
  ])("refuses %o", (env, message) => {
    expect(() => readConfig(env)).toThrow(message);
  });

  test.each([
    ["", "http://127.0.0.1:11434"],
    [":8080", "http://127.0.0.1:8080"],
    ["0.0.0.0", "http://127.0.0.1:11434"],
    [' "gpu-box:1234" ', "http://gpu-box:1234"],
    ["gpu-box/ollama", "http://gpu-box:11434/ollama"],
    ["http://gpu-box", "http://gpu-box"],
    ["https://gpu-box:8443/ollama", "https://gpu-box:8443/ollama"],
    ["::1", "http://[::1]:11434"],
    ["[::]:1234", "http://[::1]:1234"],
  ])("reads OLLAMA_HOST=%s", (value, url) => {
    expect(ollamaUrlOf(value)).toBe(url);
  });
});

describe("a command to paste", () => {
  test("carries GADGET_HOME", () => {
    onTestFinished(() => vi.unstubAllEnvs());
    vi.stubEnv("GADGET_HOME", "/srv/my data");
    expect(cliCommand()).toMatch(/^GADGET_HOME='\/srv\/my data' npx -y pnpm@[\d.]+ cli$/);
  });

  test("keeps any text one word", () => {
    const words = fc.sample(fc.string({ unit: "grapheme-ascii" }), { seed: 1, numRuns: 300 });
    const typed = words.map((word) => word.replaceAll("\0", ""));
    const { stdout } = execaSync("sh", ["-c", `printf '%s\\0' ${typed.map(quoteForShell).join(" ")}`]);
    expect(stdout.split("\0").slice(0, -1)).toEqual(typed);
  });
});

describe("secrets", () => {
  test("are generated once, in private, however many ask at once", async () => {
    const dir = mkdtempSync(join(tmpdir(), "secrets-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    const config = readConfig({ GADGET_HOME: join(dir, "home") });
    const all = await Promise.all(Array.from({ length: 10 }, () => loadSecrets(config)));
    expect(new Set(all.map((secrets) => secrets.keyFor("a").join())).size).toBe(1);
    expect(all[0].keyFor("a")).not.toEqual(all[0].keyFor("b"));
    expect(readdirSync(config.home)).toEqual(["secret"]);
    expect([config.home, join(config.home, "secret")].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600,
    ]);

    writeFileSync(join(config.home, "secret"), `\uFEFF${SECRET}\r\n`);
    const given = await loadSecrets(readConfig({ GADGET_SECRET: SECRET }));
    expect((await loadSecrets(config)).keyFor("a")).toEqual(given.keyFor("a"));
  });

  test("decrypt what they encrypted", async () => {
    const { encrypt, decrypt } = await loadSecrets(readConfig({ GADGET_SECRET: SECRET }));
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), (text) => decrypt(encrypt(text)) === text),
      { seed: 1 },
    );
    expect(encrypt("key")).not.toBe(encrypt("key"));
  });

  test("read a key stored in format 1, and refuse a newer format or another secret", async () => {
    const stored = "v1.R1k0ffBrkIBLNAtq.fsG0HUM11IgX1pSkRLTKCQ.0ARuUg6XkpnZ";
    const { decrypt } = await loadSecrets(readConfig({ GADGET_SECRET: SECRET }));
    expect(decrypt(stored)).toBe("sk-sample");
    expect(() => decrypt(stored.replace("v1", "v2"))).toThrow("written by a newer Gadget Code");
    const changed = await loadSecrets(readConfig({ GADGET_SECRET: `not ${SECRET}` }));
    expect(() => changed.decrypt(stored)).toThrow("encrypted with another secret");
  });
});
