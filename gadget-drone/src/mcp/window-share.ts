import { BYTES_PER_TOKEN } from "../tools/output/caps.ts";
import type { ITool } from "../tools/tool.ts";
import { specOf } from "../tools/toolbox.ts";

const WINDOW_SHARE = 0.15;
/** OpenAI takes 128, the built-in ones among them. */
const MAX_TOOLS = 100;

/** The tools for which a window has no room. Servers take turns, so that a large one crowds out no other. */
export function toolsBeyond(window: number, toolsByServer: ITool[][]): ITool[] {
  let bytesLeft = window * WINDOW_SHARE * BYTES_PER_TOKEN;
  let countLeft = MAX_TOOLS;
  const inTurns = toolsByServer.flatMap((tools) => [...tools.entries()]).sort(([a], [b]) => a - b);
  const leftOut: ITool[] = [];
  for (const [, tool] of inTurns) {
    const bytes = Buffer.byteLength(JSON.stringify(specOf(tool)));
    if (bytes > bytesLeft || countLeft === 0) {
      leftOut.push(tool);
      continue;
    }
    bytesLeft -= bytes;
    countLeft--;
  }
  return leftOut;
}
