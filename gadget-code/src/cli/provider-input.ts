// Reads what a person typed about a provider or a model.
import { GadgetError, type IAiModel, type IAiProvider } from "@gadget/api";
import { z } from "zod";
import type { IModelSettings, ISettingChanges } from "../providers/model-updates.ts";
import { modelOf } from "../providers/providers.ts";
import { SETTING_FLAGS } from "./declarations/model-settings.ts";
import { type IRule, parseNumber } from "./typed-number.ts";

export type ITypedSettings = Partial<Record<keyof IModelSettings, string>>;

const WINDOW: IRule = [z.number().int().min(2048).max(100_000_000), "a number of tokens from 2048 up, such as 32768"];
const PRICE: IRule = [z.number().max(1_000_000), "the dollars for a million tokens, such as 0.15"];
const RULES: Record<keyof IModelSettings, IRule> = {
  temperature: [z.number().max(2), "a number from 0 to 2"],
  topP: [z.number().positive().max(1), "a number above 0, up to 1"],
  topK: [z.number().int(), "a whole number, such as 40"],
  numCtx: WINDOW,
  contextWindow: WINDOW,
  inputPrice: PRICE,
  outputPrice: PRICE,
};
const CONCURRENCY: IRule = [z.number().int().min(1).max(1000), "a whole number from 1 to 1000"];

export function parseSettings(typed: ITypedSettings): ISettingChanges {
  const changes: ISettingChanges = {};
  for (const name of Object.keys(RULES) as (keyof IModelSettings)[]) {
    const value = typed[name];
    if (value !== undefined) changes[name] = parseNumber(SETTING_FLAGS[name][0], value, RULES[name]);
  }
  if (changes.numCtx && changes.contextWindow) {
    throw new GadgetError("invalid", "--num-ctx and --context-window both set the window. Give one of them.");
  }
  // Otherwise the older of the two could hide the newer.
  if (changes.numCtx) changes.contextWindow = null;
  else if (changes.contextWindow) changes.numCtx = null;
  return changes;
}

export function parseConcurrency(typed: string): number | null {
  return parseNumber("the concurrency", typed, CONCURRENCY);
}

/** Ollama's own commands also take a name without its ":latest". */
export function findTypedModel(provider: IAiProvider, typed: string): IAiModel {
  const name = typed.trim();
  const spellings = [name.toLowerCase(), `${name.toLowerCase()}:latest`];
  const [alike, another] = provider.models.filter(({ id }) => spellings.includes(id.toLowerCase()));
  return alike && !another ? alike : modelOf(provider, name);
}
