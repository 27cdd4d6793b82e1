import { callStyleOf, canChat, type IAiModel, type IAiProvider, type IModelWindow, windowOf } from "@gadget/api";
import type { IModelSettings, ITrial } from "../providers/model-updates.ts";
import { commandOn } from "../providers/providers.ts";
import { SETTING_FLAGS } from "./declarations/model-settings.ts";
import { type IOutputOptions, printJson, printLine, printTable } from "./output.ts";

const ABILITIES = { canCallTools: "tools", hasThinking: "thinking", hasVision: "vision", hasEmbedding: "embedding" };
const WINDOW_SOURCES: Record<IModelWindow["source"], string> = {
  set: "as set",
  learned: "learned from an overflow",
  reported: "as its server reports",
  default: "a default",
};

export function printProvider(verb: string, provider: IAiProvider, { json }: IOutputOptions): void {
  const { name, _id, models } = provider;
  if (json) printJson(provider);
  else if (models.length) {
    printLine(`${verb} ${name} (${_id}), which has ${models.length} ${models.length === 1 ? "model" : "models"}:`);
    printTable(models, {
      MODEL: (model) => model.id,
      SIZE: (model) => model.parameterLabel ?? "-",
      WINDOW: (model) => (canChat(model) ? briefly(windowOf(provider.apiType, model)) : "-"),
      ABILITIES: abilitiesOf,
      TEST: ({ trial }) => (trial ? describeTrial(trial) : "-"),
    });
  } else {
    const nextStep =
      provider.apiType === "ollama"
        ? `Download one with: ${commandOn(provider, "pull")} MODEL`
        : `Load one on its server, then run: ${commandOn(provider, "probe")}`;
    printLine(`${verb} ${name} (${_id}), which has no models yet. ${nextStep}`);
  }
}

export function printModel(provider: IAiProvider, model: IAiModel): void {
  const { trial, settings } = model;
  const { tokens, source } = windowOf(provider.apiType, model);
  printLine(`${model.id} on ${provider.name}`);
  printLine(`Window: ${tokens.toLocaleString("en")} tokens, ${WINDOW_SOURCES[source]}`);
  printLine(`Abilities: ${abilitiesOf(model)}`);
  printLine(`Tool calls: ${callStyleOf(model)}${model.learned?.callStyle ? ", learned from a refusal" : ""}`);
  printLine(`Test: ${trial ? `${describeTrial(trial)}, at ${trial.testedAt}. ${trial.problem ?? ""}` : "not run"}`);
  console.log();
  printTable(Object.keys(SETTING_FLAGS) as (keyof IModelSettings)[], {
    SETTING: (name) => SETTING_FLAGS[name][0],
    VALUE: (name) => String(settings?.[name] ?? "none"),
  });
}

export function describeTrial({ callStyle, firstTokenMs, tokensPerSecond }: ITrial): string {
  if (!callStyle) return "failed";
  const wait = firstTokenMs !== undefined && `first token in ${firstTokenMs.toLocaleString("en")} ms`;
  return [`${callStyle} calls`, wait, tokensPerSecond && `${tokensPerSecond} tokens/s`].filter(Boolean).join(", ");
}

function briefly({ tokens, source }: IModelWindow): string {
  return `${tokens.toLocaleString("en")}${source === "reported" ? "" : ` (${source})`}`;
}

function abilitiesOf({ capabilities }: IAiModel): string {
  const held = Object.entries(ABILITIES).filter(([key]) => capabilities[key as keyof typeof ABILITIES]);
  return held.map(([, label]) => label).join(", ") || "-";
}
