import { homedir, hostname } from "node:os";
import { resolve } from "node:path";
import type { ConnectionOptions } from "node:tls";
import { normalizeBaseUrl } from "@gadget/ai";
import { GadgetError, messageOf, nameSchema } from "@gadget/api";
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { IOllamaOptions } from "./link/own-models.ts";
import { tlsOptionsFor } from "./link/pinned-certificate.ts";

export interface IDroneOptions {
  /** With no trailing slash. */
  serverUrl: string;
  tls: ConnectionOptions;
  folder: string;
  name: string;
  slots: number;
  /** The owner trusts this machine: commands run without the sandbox. */
  isTrusted: boolean;
  ollama?: IOllamaOptions;
  token: string;
  version: string;
}

interface IFlags {
  server: string;
  workspace: string;
  name: string;
  slots: number;
  sandbox: boolean;
  ollama?: string;
  ollamaConcurrency?: number;
}

const MOST_SLOTS = 1000;

export function readOptions(argv: string[], env: NodeJS.ProcessEnv): IDroneOptions {
  const flags = new Command("gadget-drone")
    .description("Runs coding agents for a Gadget Code service. It joins with the token in GADGET_DRONE_TOKEN.")
    .version(manifest.version)
    .option("--server <url>", "the service's address", parseServerUrl, "http://127.0.0.1:3080")
    .option("--workspace <dir>", "where it keeps checkouts; the same folder is the same drone", "~/gadget-drone")
    .option("--name <name>", "its name in the IDE", parseName, hostname())
    .option("--slots <n>", "how many turns it runs at once", parseSlots, 8)
    .option("--no-sandbox", "trust this machine: run commands without the sandbox")
    .addOption(
      new Option("--ollama [url]", "offer the models of this machine's Ollama")
        .preset("http://127.0.0.1:11434")
        .argParser(parseOllamaUrl),
    )
    .option("--ollama-concurrency <n>", "how many requests that Ollama gets at once (default: 1)", parseSlots)
    .parse(argv)
    .opts<IFlags>();
  if (flags.ollamaConcurrency && !flags.ollama) {
    throw new GadgetError("invalid", "--ollama-concurrency has no effect alone. Add --ollama.");
  }
  const token = env.GADGET_DRONE_TOKEN?.trim();
  if (!token) {
    throw new GadgetError(
      "invalid",
      "GADGET_DRONE_TOKEN is not set. “Add a drone” in the IDE gives a command with one.",
    );
  }
  // pnpm runs a script in the package's folder, and names the one where the person typed it in INIT_CWD.
  const folder = resolve(env.INIT_CWD ?? "", flags.workspace.trim().replace(/^~(?=\/|$)/, homedir()));
  return {
    serverUrl: flags.server,
    tls: tlsOptionsFor(env),
    folder,
    name: flags.name,
    slots: flags.slots,
    isTrusted: !flags.sandbox,
    ollama: flags.ollama ? { baseUrl: flags.ollama, concurrency: flags.ollamaConcurrency ?? 1 } : undefined,
    token,
    version: manifest.version,
  };
}

function parseServerUrl(typed: string): string {
  const url = URL.parse(typed.includes("://") ? typed.trim() : `http://${typed.trim()}`);
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new InvalidArgumentError("Give the address at which you open the IDE, such as http://127.0.0.1:3080.");
  }
  return `${url.origin}${url.pathname.replace(/\/+$/, "")}`;
}

function parseOllamaUrl(typed: string): string {
  try {
    return normalizeBaseUrl("ollama", typed);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

function parseName(typed: string): string {
  const name = nameSchema.safeParse(typed).data;
  if (!name) throw new InvalidArgumentError("Give a name of 1 to 120 characters.");
  return name;
}

function parseSlots(typed: string): number {
  const slots = Number(typed);
  if (!Number.isInteger(slots) || slots < 1 || slots > MOST_SLOTS) {
    throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_SLOTS}.`);
  }
  return slots;
}
