// `npm install git+…` clones the repository, installs the root's dependencies and runs this, then packs the root.
// npm does not know pnpm's workspace, so pnpm has to install it before it can be built.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

/** What npm was told for its own install, and pnpm would obey too. */
const INSTALL_MODE = /^npm_config_(global|location|prefix|local_prefix|force|omit|include|only|production|dry_run)$/i;

// Left to go on, npm would report success and leave a link to its temporary clone, which it then deletes.
const isGlobal = process.env.npm_config_global === "true" || process.env.npm_config_location === "global";
if (isGlobal && basename(process.cwd()).startsWith("git-clone") && process.env.npm_config_install_links !== "true") {
  console.error("npm cannot install a package that builds itself globally from git, unless you add --install-links.");
  process.exit(1);
}

// Under pnpm, the scripts and `prepack` build when they need to. This also keeps the install below from recursing.
if (!basename(process.env.npm_execpath ?? "").startsWith("pnpm")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INSTALL_MODE.test(name)));
  const install = ["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
  for (const [program, ...args] of [
    ["npx", "-y", packageManager, ...install],
    [process.execPath, "scripts/build.mjs", "--if-stale"],
  ]) {
    const { status } = spawnSync(program, args, { env, stdio: "inherit" });
    if (status !== 0) process.exit(status ?? 1);
  }
}
