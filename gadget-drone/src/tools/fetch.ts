import { GadgetError, hasCode, type IToolOutcome } from "@gadget/api";
import pLimit from "p-limit";
import { z } from "zod";
import { startClock } from "../sandbox/clock.ts";
import { isLocalhost, targetOf } from "../sandbox/network/addresses.ts";
import type { IOutside } from "../sandbox/network/outside.ts";
import { createGatedFetch } from "../sandbox/network/request.ts";
import { budgetOf, keepStart } from "./output/caps.ts";
import type { ITool, IToolContext } from "./tool.ts";
import { toMarkdown } from "./web/markdown.ts";
import { type IPage, loadPage } from "./web/page.ts";

const MAX_SECONDS = 30;
/** For the whole drone, since each is a thread with a heap of its own. */
const CONVERSIONS_AT_ONCE = 4;

const parameters = z.object({
  url: z
    .string()
    .trim()
    .max(8000)
    .refine((url) => targetOf(url) !== undefined, "must be a whole address that starts with https:// or http://"),
  offset: z.int().min(0).default(0),
});

export function fetchTool(outside: IOutside): ITool<typeof parameters> {
  const inTurn = pLimit(CONVERSIONS_AT_ONCE);
  return {
    name: "fetch",
    description: "Get a web page as Markdown.",
    parameters,
    effect: "none",
    isResumable: true,
    async run({ url, offset }, context) {
      const clock = startClock(MAX_SECONDS * 1000);
      const ended = new AbortController();
      const signal = AbortSignal.any([context.signal, clock.expired, ended.signal]);
      const attendant = { rights: context.rights, ended: signal, pauseDuring: clock.pauseDuring };
      try {
        const page = await loadPage(await createGatedFetch(outside, () => attendant), new URL(url), signal);
        const text = page.isHtml ? await inTurn(() => toMarkdown(page.text, page.url, signal)) : page.text;
        return show({ ...page, text }, new URL(url), offset, context);
      } catch (error) {
        throw clock.expired.aborted ? tooSlow() : withLocalAdvice(error, url);
      } finally {
        clock.stop();
        ended.abort();
      }
    },
  };
}

function show({ url, status, text }: IPage, asked: URL, offset: number, context: IToolContext): IToolOutcome {
  const ok = status < 300;
  if (ok && offset > 0 && offset >= text.length) {
    throw new GadgetError("invalid", `The page has only ${text.length} characters. Use a smaller offset.`);
  }
  const start = ok ? offset : 0;
  const budget = budgetOf(context);
  const fitting = keepStart(text.slice(start, start + budget.bytes + 1), budget.bytes)
    .split("\n", budget.lines)
    .join("\n");
  const isCut = start + fitting.length < text.length;
  const lineEnd = fitting.lastIndexOf("\n") + 1;
  const part = isCut && lineEnd > fitting.length / 2 ? fitting.slice(0, lineEnd) : fitting;
  const lines = [
    url.href !== asked.href && `[Redirected to ${url.href.slice(0, 200)}]`,
    !ok && `[The server answered ${status}.]`,
    part || "[The page has no text. It may need JavaScript.]",
    ok && isCut && `[The page has ${text.length} characters. Continue with offset ${start + part.length}.]`,
  ];
  return { ok, response: lines.filter(Boolean).join("\n") };
}

function tooSlow(): GadgetError {
  return new GadgetError("unavailable", `The page was not ready after ${MAX_SECONDS} s. Try another source.`);
}

/** Here localhost is the drone's machine, and a model usually means the sandbox's. */
function withLocalAdvice(error: unknown, url: string): unknown {
  if (!(hasCode(error, "forbidden") && isLocalhost(targetOf(url)?.host ?? ""))) {
    return error;
  }
  return new GadgetError("forbidden", `${error.message} To reach a server that you started, run curl with shell.`);
}
