// Makes sure that the browser tests have a Chromium. `playwright.config.ts` imports `findChromium` from here.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

/** The headless shell comes first: a whole browser starts processes for its own interface with every page. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

function findOnPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** One on PATH, else Playwright's own, else undefined. */
export function findChromium() {
  return [...NAMES.map(findOnPath), chromium.executablePath()].find((path) => path && existsSync(path));
}

function run(program, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  if (spawnSync(program, args, { stdio: "inherit", env }).status === 0) return;
  console.error("Chromium could not be installed, as shown above. Put one on PATH, and run this again.");
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !findChromium()) {
  console.error("The browser tests need Chromium. Installing it, once…");
  if (process.getuid?.() === 0 && findOnPath("apt-get")) {
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium-headless-shell");
  } else {
    run(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
  }
}
