import { z } from "zod";
import { countSchema } from "./common.ts";
import type { IRoute } from "./route.ts";

/** The id under which a project's setup command is listed. */
export const SETUP_ACTION = "setup";

const LIVE_STATES = ["starting", "running", "ready", "stopping"] as const;
const runStateSchema = z.enum([...LIVE_STATES, "completed", "failed", "stopped", "interrupted"]);
export type RunState = z.infer<typeof runStateSchema>;

export function isLiveState(state: RunState | null): boolean {
  return LIVE_STATES.some((live) => live === state);
}

/** What can be run in a checkout, with its newest run. All from `runId` on is null until it has been run. */
export const actionSchema = z.object({
  /** `script:NAME` from package.json, `saved:NAME` from the project, or `SETUP_ACTION`. */
  id: z.string(),
  name: z.string(),
  kind: z.enum(["task", "service", "setup"]),
  command: z.string(),
  runId: z.uuid().nullable(),
  state: runStateSchema.nullable(),
  exitCode: z.int().nullable(),
  /** Milliseconds since 1970, by the drone's clock. */
  startedAt: countSchema.nullable(),
  endedAt: countSchema.nullable(),
  /** Where a live service said that it listens, as its own sandbox sees it. */
  url: z.url({ protocol: /^https?$/ }).nullable(),
  port: countSchema.nullable(),
});
export type IAction = z.infer<typeof actionSchema>;

export const actionListSchema = z.object({
  items: z.array(actionSchema),
  /** The checkout's own `PORT`. */
  port: countSchema,
  problems: z.array(z.string()),
});
export type IActionList = z.infer<typeof actionListSchema>;

export const actionChoiceSchema = z.object({ actionId: z.string().max(300) });
/** A live run is left as it is, unless `restart` is set. */
export const actionStartSchema = actionChoiceSchema.extend({ restart: z.boolean().optional() });
export const outputQuerySchema = z.object({ runId: z.uuid(), from: z.coerce.number<number>().int().min(0).default(0) });

export const actionOutputSchema = z.object({
  text: z.string(),
  /** The `from` of the next request, or null when the run has ended and this is the last of it. */
  next: countSchema.nullable(),
  /** Output before `text` is no longer kept. */
  hasGap: z.boolean(),
});
export type IActionOutput = z.infer<typeof actionOutputSchema>;

const PATH = "/chat-sessions/:id/actions";

export const actionRoutes = {
  listActions: { method: "GET", path: PATH, response: actionListSchema },
  startAction: { method: "POST", path: `${PATH}/start`, body: actionStartSchema, response: actionSchema },
  stopAction: { method: "POST", path: `${PATH}/stop`, body: actionChoiceSchema },
  /** Waits some seconds for output, if a live run has nothing new. */
  readActionOutput: { method: "GET", path: `${PATH}/output`, query: outputQuerySchema, response: actionOutputSchema },
} as const satisfies Record<string, IRoute>;
