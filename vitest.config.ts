import { existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defaultExclude, defineConfig, type TestProjectConfiguration } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { LONG_TESTS } from "./scripts/long-tests.mjs";

const ROOT = import.meta.dirname;
const PACKAGES = readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`);
/** What an earlier file has loaded would escape a mock, and hide a peak of memory. */
const NEEDS_FRESH_WORKER = /\b(vi\.(mock|doMock|resetModules)|resourceUsage|memoryUsage)\(/;
/** These start git hundreds of times, which costs more the larger the process that does it. */
const WORKSPACE_TESTS = "gadget-drone/tests/workspace/";
const STARTS_A_SERVICE = /\b(sharedStack|startStack|startBareStack|createInstallation|runChaos|Site)\(/;

const mentions = (path: string, pattern: RegExp): boolean => pattern.test(readFileSync(path, "utf8"));

function testsIn(folder: string): string[] {
  if (!existsSync(join(ROOT, folder))) return [];
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".test.ts")).map((name) => `${folder}/${name}`);
}

const isolatedTests = ["gadget-code", "gadget-code/frontend", "gadget-drone", ...PACKAGES]
  .flatMap((folder) => testsIn(`${folder}/tests`))
  .filter((path) => path.startsWith(WORKSPACE_TESTS) || mentions(join(ROOT, path), NEEDS_FRESH_WORKER));

/** Loading the libraries takes longer than most files' tests, so a worker goes on to the next file. */
const SHARING_WORKERS = { isolate: false, setupFiles: "scripts/restore-worker.ts" };

function usualTestsIn(name: string, folder: string): TestProjectConfiguration {
  const include = [`${folder}/**/tests/**/*.test.ts`];
  return { extends: true, test: { name, include, exclude: [...isolatedTests, ...LONG_TESTS], ...SHARING_WORKERS } };
}

/** A fresh clone has no record of how long each file takes, and a long one that starts last runs alone. */
class ServicesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rankOf = ({ moduleId }: TestSpecification): number => (mentions(moduleId, STARTS_A_SERVICE) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}

export default defineConfig({
  test: {
    exclude: [...defaultExclude, "**/tests/e2e/**", "**/tests/live/**"],
    projects: [
      usualTestsIn("service", "gadget-code"),
      usualTestsIn("drone", "gadget-drone"),
      usualTestsIn("packages", "packages"),
      { extends: true, test: { name: "isolated", include: isolatedTests } },
      { extends: true, test: { name: "long", include: LONG_TESTS, ...SHARING_WORKERS } },
    ],
    sequence: { sequencer: ServicesFirst },
    // At least two, since some of the time goes on waiting for leases and restarts.
    maxWorkers: Math.min(4, Math.max(2, availableParallelism())),
    // Generous: most tests start real processes, and a limit here only has to catch a hang.
    testTimeout: 90_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
  },
});
