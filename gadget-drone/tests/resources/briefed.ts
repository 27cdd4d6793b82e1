import { createHash } from "node:crypto";
import { GadgetError } from "@gadget/api";
import { TurnState } from "../../src/agent/turn-state.ts";
import { loadBriefing } from "../../src/resources/briefing.ts";
import { createCheckout } from "../tools/checkout.ts";

/** A checkout with these files. Each `brief()` is the start of another turn in it. */
export function createBriefed(files, { window = 200_000, disabled = [], hasVision = false } = {}) {
  const checkout = createCheckout(files, { contextWindow: window });
  const notices = [];
  const stored = new Map();
  const state = new TurnState({ earlierMessages: [], prompt: "Go." });
  const work = {
    order: { disabledResources: disabled, checkout: {}, facts: [] },
    turn: { history: { pins: [] }, state, recorder: { record: ({ text }) => notices.push(text) } },
    controls: { paused: checkout.context.signal },
    open: { checkout: checkout.context, toldProblems: new Set() },
    http: { attachment: async (_, hash) => stored.get(hash) ?? Promise.reject(new GadgetError("not_found", "Gone.")) },
  };
  const brief = () => loadBriefing(work, { window, target: { model: { capabilities: { hasVision } } } });
  return {
    ...checkout,
    notices,
    state,
    brief,
    prepare: async (prompt, attachments = []) => (await brief()).prepare({ prompt, attachments }),
    attach(name, content, imageType) {
      const bytes = Buffer.from(content);
      const hash = createHash("sha256").update(bytes).digest("hex");
      stored.set(hash, bytes);
      return { hash, name, size: bytes.length, imageType };
    },
  };
}

export const skill = (description, body = "Do it well.") => `---\ndescription: ${description}\n---\n${body}\n`;
