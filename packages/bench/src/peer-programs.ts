import { existsSync } from "node:fs";
import { join } from "node:path";
import { installFromConda, programCacheDir } from "@gadget/programs";
import { execa } from "execa";

export const PEER_VERSIONS = { opencode: "1.19.5", Pi: "1.10.0" };
const PI_NODE_MAJOR = 24;

export interface IPeerPrograms {
  opencode: string;
  pi: string;
  /** Pi does not run on Node.js 20. */
  node: string;
}

export async function installPeers(onProgress: (message: string) => void): Promise<IPeerPrograms> {
  const folder = join(programCacheDir(), "peers", Object.values(PEER_VERSIONS).join("_"));
  const opencode = join(folder, "node_modules", `opencode-linux-${process.arch}`, "bin", "opencode");
  const pi = join(folder, "node_modules", "@earendil-works", "pi-coding-agent", "dist", "bundle", "cli.js");
  if (![opencode, pi].every(existsSync)) {
    onProgress(`Installing opencode and Pi into ${folder}. This happens once…`);
    const packages = [`opencode-ai@${PEER_VERSIONS.opencode}`, `@earendil-works/pi-coding-agent@${PEER_VERSIONS.Pi}`];
    await execa("npm", ["install", "--prefix", folder, "--ignore-scripts", "--engine-strict=false", ...packages]);
  }
  const node =
    Number.parseInt(process.versions.node, 10) >= PI_NODE_MAJOR
      ? process.execPath
      : await installFromConda({ spec: `nodejs=${PI_NODE_MAJOR}`, program: "node", onProgress });
  if (!node)
    throw new Error(`Pi needs a newer Node.js. Run this with version ${PI_NODE_MAJOR}, or install micromamba.`);
  return { opencode, pi, node };
}
