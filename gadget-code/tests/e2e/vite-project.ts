// A real Vite app, whose service is "dev". Its heading is the text in src/greeting.js, which updates in place.
import { existsSync } from "node:fs";
import { cp, mkdir, readFile, realpath, symlink } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Stack } from "@gadget/testkit";

export const greeting = (text: string) => `export const greeting = ${JSON.stringify(text)};\n`;

export const VITE_FILES = {
  ".gitignore": "node_modules\n",
  "package.json": `${JSON.stringify({ name: "shop", type: "module", scripts: { dev: "vite" } }, null, 2)}\n`,
  "index.html": `<!doctype html>
<html lang="en">
  <title>Shop</title>
  <body style="font-family: system-ui, sans-serif; margin: 2rem">
    <h1></h1>
    <label>Note <input /></label>
    <script type="module" src="/src/main.js"></script>
  </body>
</html>
`,
  "src/greeting.js": greeting("Hello from Vite"),
  "src/main.js": `import { greeting } from "./greeting.js";

const heading = document.querySelector("h1");
heading.textContent = greeting;
import.meta.hot?.accept("./greeting.js", (next) => (heading.textContent = next.greeting));
`,
};

/** Does for a chat session on the stack's first drone what `npm install` would, from this repository's own Vite. */
export async function installVite(stack: Stack, session: { _id: string }) {
  // Any read makes the checkout.
  await stack.bench.file(session, "package.json");
  const modules = join(stack.drone.folder, "checkouts", session._id, "node_modules");
  await copyPackage("vite", fileURLToPath(new URL("../../frontend", import.meta.url)), modules);
  await mkdir(join(modules, ".bin"));
  await symlink("../vite/bin/vite.js", join(modules, ".bin", "vite"));
}

async function copyPackage(name: string, dependent: string, modules: string) {
  const places = createRequire(join(dependent, "package.json")).resolve.paths(name);
  const found = places.map((place) => join(place, name)).find(existsSync);
  // An optional one is another platform's.
  if (!found || existsSync(join(modules, name))) return;
  const source = await realpath(found);
  await cp(source, join(modules, name), { recursive: true });
  const { dependencies, optionalDependencies } = JSON.parse(await readFile(join(source, "package.json"), "utf8"));
  for (const other of Object.keys({ ...dependencies, ...optionalDependencies }))
    await copyPackage(other, source, modules);
}
