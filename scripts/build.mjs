// Builds the named parts, or all of them. With --if-stale, skips each part whose sources are as they were last built.
// Progress goes to standard error, so that `pnpm cli` can be piped.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

const root = fileURLToPath(new URL("..", import.meta.url));
const COMMON = ["pnpm-lock.yaml", "scripts/build.mjs", "packages/api/src"];
const NODE_COMMON = [...COMMON, "packages/ai/src", "packages/programs/src"];

const PARTS = {
  backend: {
    sources: [...NODE_COMMON, "gadget-code/src", "gadget-code/package.json"],
    output: "gadget-code/dist",
    build: (outdir) => bundle("gadget-code", "src/web-cli.ts", outdir),
  },
  drone: {
    sources: [...NODE_COMMON, "gadget-drone/src", "gadget-drone/package.json"],
    output: "gadget-drone/dist",
    build: (outdir) => bundle("gadget-drone", "src/gadget-drone.ts", outdir),
  },
  frontend: {
    sources: [...COMMON, ...["src", "index.html", "vite.config.ts"].map((path) => `gadget-code/frontend/${path}`)],
    output: "gadget-code/frontend/dist",
    build: buildFrontend,
  },
};

/** One bundle starts several times faster than its modules. Only `dependencies`, which hold binaries, stay outside. */
async function bundle(folder, entry, outdir) {
  const { build } = await import("esbuild");
  const manifest = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
  await build({
    absWorkingDir: root,
    entryPoints: [join(folder, entry)],
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: Object.keys(manifest.dependencies),
    banner: {
      js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
    },
    logLevel: "error",
  });
}

async function buildFrontend(outDir) {
  const folder = join(root, "gadget-code/frontend");
  const vite = await import(pathToFileURL(createRequire(join(folder, "package.json")).resolve("vite")));
  await vite.build({ root: folder, logLevel: "warn", build: { outDir } });
}

function fingerprint(sources) {
  const hash = createHash("sha256");
  for (const source of sources.map((path) => join(root, path))) {
    const names = statSync(source).isDirectory() ? readdirSync(source, { recursive: true }).sort() : [""];
    for (const name of names) {
      const path = join(source, name);
      if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
    }
  }
  return hash.digest("hex");
}

const { values, positionals } = parseArgs({ options: { "if-stale": { type: "boolean" } }, allowPositionals: true });
for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  const output = join(root, part.output);
  const current = fingerprint(part.sources);
  const stamp = join(output, ".sources");
  if (values["if-stale"] && existsSync(stamp) && readFileSync(stamp, "utf8") === current) continue;
  console.error(`Building the ${name}…`);
  // Built aside and swapped in, so that a failed build leaves the last good one.
  const draft = `${output}-${process.pid}`;
  await part.build(draft);
  writeFileSync(join(draft, ".sources"), current);
  rmSync(output, { recursive: true, force: true });
  renameSync(draft, output);
}
