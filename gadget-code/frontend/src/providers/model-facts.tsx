import { callStyleOf, type IAiModel, type IAiProvider, windowOf } from "@gadget/api";
import type { ReactNode } from "react";
import { duration } from "../ui/format.ts";

const DOLLARS = new Intl.NumberFormat("en", {
  style: "currency",
  currency: "USD",
  maximumFractionDigits: 4,
  trailingZeroDisplay: "stripIfInteger",
});
const TOKENS = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** What is known of the chosen model, as a field's hint. */
export function ModelFacts({ provider, model }: { provider?: IAiProvider; model?: IAiModel }): ReactNode {
  if (!provider || !model) return <span className="text-warn">This model is no longer offered. Choose another.</span>;
  const { trial } = model;
  return (
    <>
      <span className="flex flex-wrap gap-1">
        {factsOf(provider, model).map((fact) => (
          <span key={fact} className="rounded border border-line px-1.5 py-px text-ink-soft">
            {fact}{" "}
          </span>
        ))}
      </span>
      {trial?.callStyle === null && (
        <span className="mt-1.5 block text-warn">It failed its tool test. {trial.problem}</span>
      )}
      {provider.drone && (
        <span className="mt-1.5 block">It runs on its drone's machine, so the chat session stays on that drone.</span>
      )}
    </>
  );
}

/** The little that an option in a list has room for, with its leading separator. */
export function testResultOf(model: IAiModel): string {
  const result = model.trial?.callStyle === null ? "test failed" : speedOf(model);
  return result ? ` · ${result}` : "";
}

function factsOf(provider: IAiProvider, model: IAiModel): string[] {
  const { tokens, source } = windowOf(provider.apiType, model);
  const { capabilities, trial, settings: { inputPrice, outputPrice } = {} } = model;
  const prices = [
    inputPrice !== undefined && `${DOLLARS.format(inputPrice)} in`,
    outputPrice !== undefined && `${DOLLARS.format(outputPrice)} out`,
  ].filter(Boolean);
  return [
    `${sizeOf(tokens)} window${source === "default" ? " (assumed)" : ""}`,
    capabilities.hasVision && "Vision",
    callStyleOf(model) === "native" ? "Native tools" : "Tools as text",
    speedOf(model),
    trial?.firstTokenMs !== undefined && `First token in ${duration(trial.firstTokenMs)}`,
    prices.length > 0 && `${prices.join(", ")} per 1M tokens`,
  ].filter((fact) => typeof fact === "string");
}

function speedOf({ trial }: IAiModel): string | undefined {
  return trial?.tokensPerSecond ? `${trial.tokensPerSecond.toLocaleString("en")} tokens/s` : undefined;
}

/** A window of 32,768 is known as 32K. */
function sizeOf(tokens: number): string {
  const isBinary = tokens % 1024 === 0 && tokens % 1000 !== 0 && tokens < 1_000_000;
  return isBinary ? `${tokens / 1024}K` : TOKENS.format(tokens);
}
