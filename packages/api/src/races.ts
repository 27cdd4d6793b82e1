import { z } from "zod";
import { approvalsSchema } from "./approvals.ts";
import { checkResultSchema } from "./checks.ts";
import { countSchema, gitHashSchema, idSchema, listOf, pageQuerySchema, timeSchema } from "./common.ts";
import { RACE_LIMITS } from "./limits.ts";
import { branchSchema } from "./projects.ts";
import { modelChoiceSchema } from "./providers.ts";
import type { IRoute } from "./route.ts";
import { clientIdSchema, endStatusSchema, modeSchema, promptSchema } from "./turns.ts";

/** How an entrant's first turn ended. The race keeps it, whatever becomes of the chat session. */
const entrantResultSchema = z.object({
  status: endStatusSchema,
  check: checkResultSchema.optional(),
  /** The commit that it started from. Absent if it never had a checkout. */
  base: gitHashSchema.optional(),
  durationMs: countSchema,
  inputTokens: countSchema,
  outputTokens: countSchema,
  /** In dollars, at the prices when it ended. Absent for a model with no price. */
  cost: z.number().optional(),
});
export type IEntrantResult = z.infer<typeof entrantResultSchema>;

const entrantSchema = modelChoiceSchema.extend({
  session: idSchema,
  /** Its first turn. Absent until it has been started. */
  turn: idSchema.optional(),
  /** Why it could not be started. */
  problem: z.string().optional(),
  result: entrantResultSchema.optional(),
  /** Its chat session has been deleted. */
  isDeleted: z.boolean().optional(),
});
export type IEntrant = z.infer<typeof entrantSchema>;

const raceHeadSchema = z.object({
  _id: idSchema,
  createdAt: timeSchema,
  project: idSchema,
  /** The prompt's first words. */
  name: z.string(),
  mode: modeSchema,
  /** "ended" waits for a person to keep an entrant, or to discard them all. */
  status: z.enum(["running", "ended", "kept", "discarded"]),
  /** The chat session of the entrant that was kept. */
  kept: idSchema.nullable(),
  entrants: z.array(entrantSchema),
});
export type IRaceHead = z.infer<typeof raceHeadSchema>;

const raceSchema = raceHeadSchema.extend({ prompt: z.string() });
export type IRace = z.infer<typeof raceSchema>;

const ENTRANT_COUNT = `must name ${RACE_LIMITS.fewestEntrants} to ${RACE_LIMITS.mostEntrants} models; one may be repeated`;

const newRaceSchema = z.object({
  prompt: promptSchema,
  clientId: clientIdSchema.optional(),
  models: z
    .array(modelChoiceSchema)
    .min(RACE_LIMITS.fewestEntrants, ENTRANT_COUNT)
    .max(RACE_LIMITS.mostEntrants, ENTRANT_COUNT),
  mode: modeSchema.default("build"),
  approvals: approvalsSchema.default("auto"),
  baseBranch: branchSchema.optional(),
});
export type INewRace = z.infer<typeof newRaceSchema>;

/** One model's record. The medians are of its finished runs, and absent while it has none. */
const scoreSchema = modelChoiceSchema.extend({
  /** First turns that have ended, in any way. */
  runs: countSchema,
  /** The runs that were not stopped, of races in which the check ran. */
  judged: countSchema,
  passed: countSchema,
  /** The passes that changed tests, or the check itself. They still count, since a good change often brings a test. */
  passedWithChangedTests: countSchema,
  kept: countSchema,
  medianDurationMs: z.number().optional(),
  medianTokens: z.number().optional(),
  medianCost: z.number().optional(),
});
export type IScore = z.infer<typeof scoreSchema>;

/** `scores` come best first, and are of the newest `raceCount` races. */
const scoreboardSchema = z.object({ raceCount: countSchema, scores: z.array(scoreSchema) });
export type IScoreboard = z.infer<typeof scoreboardSchema>;

export type IRacePageQuery = z.infer<typeof pageQuerySchema>;

export const raceRoutes = {
  /** A repeated `clientId` returns the same race. */
  createRace: { method: "POST", path: "/projects/:id/races", body: newRaceSchema, response: raceSchema },
  /** Newest first. */
  listRaces: { method: "GET", path: "/projects/:id/races", query: pageQuerySchema, response: listOf(raceHeadSchema) },
  getScoreboard: { method: "GET", path: "/projects/:id/scoreboard", response: scoreboardSchema },
  getRace: { method: "GET", path: "/races/:id", response: raceSchema },
  stopRace: { method: "POST", path: "/races/:id/stop", response: raceSchema },
  /** Stops and archives every other entrant. */
  keepEntrant: {
    method: "POST",
    path: "/races/:id/keep",
    body: z.object({ sessionId: idSchema }),
    response: raceSchema,
  },
  /** Stops and archives every entrant. */
  discardRace: { method: "POST", path: "/races/:id/discard", response: raceSchema },
} as const satisfies Record<string, IRoute>;
