// What a repository and a person add to the model's input, beyond the words of a prompt.
import { type IChatMessage, type IPrompt, type IToolCall, resourceKey } from "@gadget/api";
import type { TurnModel } from "../agent/turn-model.ts";
import type { IAgent } from "../agent/turn-state.ts";
import { FactNotes } from "../memory/fact-notes.ts";
import { downloadAttachment } from "../work/download-attachment.ts";
import type { IWork } from "../work/work.ts";
import { Catalog, inPrecedence } from "./catalog.ts";
import { NestedInstructions, rootInstructions } from "./instructions.ts";
import { Pins } from "./pins.ts";
import { type IPreparedPrompt, type IPromptParts, preparePrompt } from "./prepare-prompt.ts";
import type { Report } from "./repository.ts";
import { describeSkills } from "./skill-list.ts";
import type { ISources } from "./sources.ts";

/** What the main agent's context must hold whatever is compacted: the saved facts, and the pins. */
export interface IPinned {
  refresh(): Promise<void>;
  missingFrom(messages: readonly IChatMessage[]): string | undefined;
}

export interface IBriefing {
  /** For the system prompt. May be empty. The same files always give the same bytes, so prompt caches hold. */
  instructions: string;
  facts: FactNotes;
  pins: IPinned;
  prepare(prompt: IPrompt): Promise<IPreparedPrompt>;
  /** The instructions of the folders that a call touched, where this agent's context lacks them. May be empty. */
  instructionsFor(call: IToolCall, agent: IAgent): Promise<string>;
}

/** So that a repository full of bad files cannot bury the transcript. `listResources` has the others. */
const TOLD_PROBLEMS = 10;

/** Whatever cannot be used is left out, with a notice in the turn. */
export async function loadBriefing(work: IWork, model: Pick<TurnModel, "window" | "target">): Promise<IBriefing> {
  const { order, turn, controls, open } = work;
  const warn: Report = (text) => turn.recorder.record({ type: "notice", level: "warning", text });
  const sources: ISources = {
    root: open.checkout.root,
    window: () => model.window,
    isEnabled: (resource) => !order.disabledResources.includes(resourceKey(resource)),
    report: onceEach(open.toldProblems, warn),
  };
  const catalog = new Catalog(sources.root, sources.report);
  const nested = new NestedInstructions(sources);
  const instructions = await rootInstructions(sources);
  const skills = (await catalog.skills()).filter(sources.isEnabled);
  const facts = new FactNotes(order.facts, sources.window);
  const pins = new Pins(turn.history.pins, sources, warn);

  const promptParts: IPromptParts = {
    ...sources,
    outputDir: open.checkout.outputDir,
    hasVision: () => model.target.model.capabilities.hasVision,
    download: (hash) => downloadAttachment(work, hash),
    async findCommand(name) {
      const templates = (await catalog.templates()).filter(sources.isEnabled);
      return inPrecedence(templates, skills).find((command) => command.name === name);
    },
    instructionsFor: (paths) => nested.forPaths(paths, turn.state.main),
    warn,
    signal: controls.paused,
  };
  return {
    instructions: [instructions, describeSkills(skills, sources)].filter(Boolean).join("\n\n"),
    facts,
    pins: {
      refresh: () => pins.refresh(),
      missingFrom: (messages) =>
        [facts, pins].flatMap((each) => each.missingFrom(messages) ?? []).join("\n\n") || undefined,
    },
    prepare: (prompt) => preparePrompt(prompt, promptParts),
    instructionsFor: (call, agent) => nested.forCall(call, agent),
  };
}

function onceEach(told: Set<string>, warn: Report): Report {
  let left = TOLD_PROBLEMS;
  return (problem) => {
    if (told.has(problem)) return;
    told.add(problem);
    if (left-- > 0) warn(problem);
  };
}
