// Builds the named parts, or all of them. With --if-stale, skips each part whose sources are as they were last built.
// Progress goes to standard error, so that `pnpm cli` can be piped.
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { writeNotices } from "./notices.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const COMMON = ["pnpm-lock.yaml", "scripts/build.mjs", "scripts/notices.mjs", "packages/api/src"];
const NODE_COMMON = [...COMMON, "packages/ai/src", "packages/programs/src", "packages/streams/src"];
const DRONE_SOURCES = [...NODE_COMMON, "gadget-drone/src", "gadget-drone/package.json"];
const AS_MODULES = {
  splitting: true,
  format: "esm",
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
  },
};

const PARTS = {
  backend: {
    sources: [...NODE_COMMON, "gadget-code/src", "gadget-code/package.json"],
    output: "gadget-code/dist",
    build: buildBackend,
  },
  drone: {
    sources: DRONE_SOURCES,
    output: "gadget-drone/dist",
    build: buildDrone,
    followedBy: { sources: DRONE_SOURCES, output: "gadget-code/drone", build: copyDronePackage },
  },
  frontend: {
    sources: [
      ...COMMON,
      ...["src", "plugins", "public", "index.html", "vite.config.ts"].map((path) => `gadget-code/frontend/${path}`),
    ],
    output: "gadget-code/frontend/dist",
    build: buildFrontend,
  },
};

function manifestOf(folder) {
  return JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
}

/**
 * One bundle starts several times faster than its modules. Only `dependencies`, which hold binaries, stay outside.
 * Returns the files that went in.
 */
async function bundle(folder, entry, options) {
  const { build } = await import("esbuild");
  const { dependencies, optionalDependencies } = manifestOf(folder);
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [join(folder, entry)],
    bundle: true,
    platform: "node",
    target: "node20",
    external: Object.keys({ ...dependencies, ...optionalDependencies }),
    metafile: true,
    logLevel: "error",
    ...options,
  });
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs).map((path) => join(root, path)));
}

async function buildBackend(outdir) {
  const bundled = await Promise.all([
    bundle("gadget-code", "src/web-cli.ts", { ...AS_MODULES, outdir }),
    bundle("gadget-code", "src/reference/converter.js", { ...AS_MODULES, splitting: false, outdir }),
  ]);
  writeNotices(outdir, bundled.flat());
}

async function buildDrone(outdir) {
  const installer = { format: "iife", outfile: join(outdir, "install.cjs") };
  // One file, since a sandbox is shown no other.
  const terminalHost = { format: "cjs", outfile: join(outdir, "terminal-host.cjs") };
  const bundled = await Promise.all([
    bundle("gadget-drone", "src/gadget-drone.ts", { ...AS_MODULES, outdir }),
    bundle("gadget-drone", "src/tools/web/markdown-worker.js", { ...AS_MODULES, outdir }),
    bundle("gadget-drone", "src/terminals/host/terminal-host.ts", terminalHost),
    bundle("gadget-drone", "src/join/install.ts", installer),
  ]);
  writeNotices(outdir, bundled.flat());
}

/** The service's package carries the drone's, for `up` to run and for the join command to fetch. */
function copyDronePackage(outdir) {
  const { scripts, devDependencies, ...manifest } = manifestOf("gadget-drone");
  cpSync(join(root, PARTS.drone.output), join(outdir, "dist"), { recursive: true });
  writeFileSync(join(outdir, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

async function buildFrontend(outDir) {
  const folder = join(root, "gadget-code/frontend");
  const vite = await import(pathToFileURL(createRequire(join(folder, "package.json")).resolve("vite")));
  // These come in through the style sheet, which the bundler sees as one module.
  const bundled = Object.keys(manifestOf("gadget-code/frontend").devDependencies)
    .filter((name) => name === "tailwindcss" || name.startsWith("@fontsource"))
    .map((name) => realpathSync(join(folder, "node_modules", name)));
  const plugins = () => [
    { name: "list-bundled", renderChunk: (_code, chunk) => void bundled.push(...chunk.moduleIds) },
  ];
  await vite.build({ root: folder, logLevel: "warn", plugins: plugins(), worker: { plugins }, build: { outDir } });
  writeNotices(outDir, bundled);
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

async function buildPart(part, { onlyIfStale, progress }) {
  const output = join(root, part.output);
  const current = fingerprint(part.sources);
  const stamp = join(output, ".sources");
  if (onlyIfStale && existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  if (progress) console.error(progress);
  // Built aside and swapped in, so that a failed build leaves the last good one.
  const draft = `${output}-${process.pid}`;
  await part.build(draft);
  writeFileSync(join(draft, ".sources"), current);
  rmSync(output, { recursive: true, force: true });
  renameSync(draft, output);
}

const { values, positionals } = parseArgs({ options: { "if-stale": { type: "boolean" } }, allowPositionals: true });
const onlyIfStale = values["if-stale"];
for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
  await buildPart(PARTS[name], { onlyIfStale, progress: `Building the ${name}…` });
  if (PARTS[name].followedBy) await buildPart(PARTS[name].followedBy, { onlyIfStale });
}
