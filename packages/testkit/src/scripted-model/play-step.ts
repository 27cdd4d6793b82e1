import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type IChatBody, inputTokensOf, tokensIn } from "./limits.ts";
import type { IModelStep } from "./script.ts";
import type { IWire } from "./wires.ts";

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

export async function playStep(
  step: IModelStep,
  body: IChatBody,
  wire: IWire,
  response: ServerResponse,
): Promise<void> {
  const { think = [], say = [], calls = [], gapMs, fail } = step;
  if (fail && "status" in fail) {
    sendJson(response, fail.status, fail.body ?? wire.error(`Scripted failure ${fail.status}`), fail.headers);
    return;
  }
  response.writeHead(200, { "content-type": wire.contentType });
  for (const piece of [...[think].flat().map(wire.thinking), ...[say].flat().map(wire.content)]) {
    if (response.destroyed) return;
    step.onPiece?.();
    response.write(piece);
    if (gapMs) await sleep(gapMs);
  }
  await step.hold;
  if (fail) {
    // Destroyed only once written, so that the text arrives before the break.
    response.write(wire.content(""), () => response.destroy());
    return;
  }
  response.end(
    wire.end({
      calls: calls.map((call, index) => ({ id: `call-${body.messages?.length}-${index}`, call })),
      isCutShort: step.finish === "length",
      inputTokens: inputTokensOf(body),
      outputTokens: tokensIn([think, say, calls.map((call) => JSON.stringify(call))].flat()),
    }),
  );
}
