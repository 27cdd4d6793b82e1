import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findOnPath, installFromConda, programCacheDir } from "../src/index.ts";

const SAMPLE = { spec: "sample=1.0", program: "sample" };
const INSTALL = `/bin/mkdir -p "$5/bin"; echo whole > "$5/bin/sample"`;
let dir: string;

beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), "programs-"));
  mkdirSync(join(dir, "bin"));
  vi.stubEnv("PATH", join(dir, "bin"));
  vi.stubEnv("GADGET_CACHE_DIR", ` ${join(dir, "cache")} `);
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(dir, { recursive: true });
});

function standInFor(installer: string, script: string) {
  writeFileSync(join(dir, "bin", installer), `#!/bin/sh\necho "$@" >> ${dir}/calls\n${script}\n`, { mode: 0o755 });
}

const calls = () => readFileSync(join(dir, "calls"), "utf8").trim().split("\n");

function installInAnotherProcess() {
  const script = `import { installFromConda } from "../src/index.ts";
    console.log(await installFromConda(${JSON.stringify(SAMPLE)}));`;
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  return execa(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], { cwd, reject: false });
}

test("finds a program on PATH", async () => {
  standInFor("conda", "");
  expect(await findOnPath("conda")).toBe(join(dir, "bin", "conda"));
  expect(await findOnPath("absent")).toBeUndefined();
});

test("gives nothing when there is no installer", async () => {
  expect(await installFromConda(SAMPLE)).toBeUndefined();
});

test("installs from conda-forge alone, and then needs no installer", async () => {
  standInFor("mamba", INSTALL);
  const onProgress = vi.fn();
  const path = await installFromConda({ ...SAMPLE, onProgress });
  expect(programCacheDir()).toBe(join(dir, "cache"));
  expect(path).toContain(programCacheDir());
  expect(calls()).toEqual([expect.stringContaining("--override-channels -c conda-forge sample=1.0")]);

  rmSync(join(dir, "bin", "mamba"));
  expect(await installFromConda({ ...SAMPLE, onProgress })).toBe(path);
  expect(onProgress).toHaveBeenCalledOnce();
});

test("installs once when several processes ask together", async () => {
  standInFor("micromamba", `/bin/sleep 1; ${INSTALL}`);
  const results = await Promise.all([1, 2, 3].map(installInAnotherProcess));
  expect(results.map(({ stdout }) => readFileSync(stdout, "utf8"))).toEqual(["whole\n", "whole\n", "whole\n"]);
  expect(calls()).toHaveLength(1);
});

test("starts afresh after an installation was killed half way", async () => {
  standInFor("micromamba", `/bin/mkdir -p "$5/bin"; echo half > "$5/bin/sample"; kill -9 $PPID`);
  expect((await installInAnotherProcess()).signal).toBe("SIGKILL");
  // Spares the test the seconds that a dead process's lock takes to go stale.
  utimesSync(join(dir, "cache/conda/sample_1.0.lock"), 0, 0);

  standInFor("micromamba", INSTALL);
  expect(readFileSync(await installFromConda(SAMPLE), "utf8")).toBe("whole\n");
  expect(existsSync(calls()[0].split(" ")[4])).toBe(false);
});

test("reports a failure in the installer's words, and can be tried again", async () => {
  standInFor("micromamba", "echo 'nothing provides sample' >&2; exit 1");
  await expect(installFromConda(SAMPLE)).rejects.toThrow("could not install sample=1.0: nothing provides sample");
  standInFor("micromamba", "");
  await expect(installFromConda(SAMPLE)).rejects.toThrow("has no program named sample");
  standInFor("micromamba", INSTALL);
  expect(await installFromConda(SAMPLE)).toMatch(/bin\/sample$/);
});
