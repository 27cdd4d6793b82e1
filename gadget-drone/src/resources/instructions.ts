import { statSync } from "node:fs";
import { join, relative } from "node:path";
import type { IToolCall } from "@gadget/api";
import { z } from "zod";
import type { IAgent } from "../agent/turn-state.ts";
import { formatSize } from "../tools/output/caps.ts";
import { pathSchema } from "../tools/parameters.ts";
import { resolveInCheckout } from "../tools/paths.ts";
import { ifReachableSync } from "../workspace/held-folder.ts";
import { block, excerptOf, roomIn } from "./excerpts.ts";
import { instructionFileIn } from "./instruction-files.ts";
import { orReport, readStart } from "./repository.ts";
import type { ISources } from "./sources.ts";

const ROOT_SHARE = 1 / 10;
const NESTED_SHARE = 1 / 20;
/** What the calls of one reply may be given together. Those left out come with a later call. */
const STEP_SHARE = 1 / 8;
const DEEPEST = 32;

const touchSchema = z.object({ path: pathSchema });

interface IInstructions {
  path: string;
  text: string;
}

/** For the system prompt. May be empty. */
export async function rootInstructions(sources: ISources): Promise<string> {
  const found = await instructionsIn(sources, ".", ROOT_SHARE);
  return found ? `Follow the project's instructions:\n${block("instructions", { path: found.path }, found.text)}` : "";
}

/** Gives a folder's instructions whenever an agent works in it without them in its context. */
export class NestedInstructions {
  readonly #sources: ISources;
  /** The calls of one reply run side by side, so the context does not yet show what the others were given. */
  readonly #givenInStep = new WeakMap<IAgent, { step: number; texts: string[] }>();

  constructor(sources: ISources) {
    this.#sources = sources;
  }

  async forCall({ parameters }: IToolCall, agent: IAgent): Promise<string> {
    const path = pathIn(parameters);
    return path === undefined ? "" : this.forPaths([path], agent);
  }

  async forPaths(paths: string[], agent: IAgent): Promise<string> {
    const touched = await Promise.all(paths.map((path) => this.#inCheckout(path)));
    const texts: string[] = [];
    for (const folder of new Set(touched.flatMap(stagesOf))) {
      if (ifReachableSync(() => statSync(join(this.#sources.root, folder)))?.isFile()) continue;
      const found = await instructionsIn(this.#sources, folder, NESTED_SHARE);
      if (!found || touched.includes(found.path)) continue;
      const text = `For files in ${folder}, also follow:\n${block("instructions", { path: found.path }, found.text)}`;
      if (this.#give(text, agent)) texts.push(text);
    }
    return texts.join("\n\n");
  }

  /** Empty for a path elsewhere, such as a command's saved output. */
  async #inCheckout(path: string): Promise<string> {
    const { root } = this.#sources;
    return relative(root, await resolveInCheckout(root, path).catch(() => root));
  }

  #give(text: string, agent: IAgent): boolean {
    const { step } = agent.progress;
    const last = this.#givenInStep.get(agent);
    const texts = last?.step === step ? last.texts : [];
    const isHeld = texts.includes(text) || agent.context.messages().some(({ content }) => content.includes(text));
    const isFull = Buffer.byteLength(texts.join("") + text) > roomIn(this.#sources.window(), STEP_SHARE);
    if (isHeld || (isFull && texts.length > 0)) return false;
    this.#givenInStep.set(agent, { step, texts: [...texts, text] });
    return true;
  }
}

async function instructionsIn(sources: ISources, folder: string, share: number): Promise<IInstructions | undefined> {
  const { root, report } = sources;
  const path = await orReport(folder, report, () => instructionFileIn(root, folder));
  if (!path || !sources.isEnabled({ kind: "instructions", name: path })) return undefined;
  const room = roomIn(sources.window(), share);
  const start = await orReport(path, report, () => readStart(root, path, room));
  if (!start) return undefined;
  const { text, isCut } = excerptOf(start, path, room);
  if (isCut) {
    report(
      `${path} is too long for this model, which is given its first ${formatSize(room)} and can read the rest. ` +
        "Put what matters most first, or move parts into skills.",
    );
  }
  return text ? { path, text } : undefined;
}

/** `a`, `a/b` and `a/b/c` for `a/b/c`, which may itself be a folder. */
function stagesOf(path: string): string[] {
  const names = path.split("/").filter(Boolean).slice(0, DEEPEST);
  return names.map((_, index) => join(...names.slice(0, index + 1)));
}

function pathIn(parameters: string): string | undefined {
  try {
    return touchSchema.parse(JSON.parse(parameters)).path;
  } catch {
    return undefined;
  }
}
