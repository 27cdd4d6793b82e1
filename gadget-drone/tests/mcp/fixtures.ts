import { createRequire } from "node:module";
import { build } from "esbuild";

export const EVERYTHING = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-everything/dist/index.js",
);

/** The reference server as one file, for a checkout to hold: a sandbox does not show this repository. */
export async function bundleEverything() {
  const { outputFiles } = await build({
    entryPoints: [EVERYTHING],
    bundle: true,
    write: false,
    platform: "node",
    format: "esm",
    banner: { js: 'import { createRequire as load } from "node:module"; const require = load(import.meta.url);' },
  });
  return outputFiles[0].text;
}

/** A server whose one tool runs bash, and which prints a log among its messages. `more` lists further tools. */
export const smallServer = (more = []) => `
const run = { name: "run", inputSchema: { type: "object", properties: { script: { type: "string" } } } };
const answers = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "small", version: "1" } }),
  "tools/list": () => ({ tools: [run, ...${JSON.stringify(more)}] }),
  "tools/call": ({ arguments: { script } }) => {
    const { stdout, stderr, status } = require("child_process").spawnSync("bash", ["-c", script], { maxBuffer: 1e9 });
    return { content: [{ type: "text", text: stdout + "" + stderr }], isError: status !== 0 };
  },
};
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  console.log('Handling\\n{"level":30}');
  console.error("Handling", method);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: answers[method](params) }));
});`;
