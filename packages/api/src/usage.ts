import { z } from "zod";
import { budgetStandingSchema, daySchema } from "./budgets.ts";
import { countSchema, idSchema } from "./common.ts";
import type { IRoute } from "./route.ts";

const usageSumSchema = z.object({
  calls: countSchema,
  inputTokens: countSchema,
  outputTokens: countSchema,
  /** In dollars, of the calls whose model had a price. Null when none had. */
  cost: z.number().nullable(),
  /** Of the tokens, those whose model had no price. */
  unpricedTokens: countSchema,
  /** Of the tokens, those that the provider did not count. */
  estimatedTokens: countSchema,
  /** Of the tokens, those of a drone's own models, by that drone's count. */
  droneTokens: countSchema,
});
export type IUsageSum = z.infer<typeof usageSumSchema>;

const usageShareSchema = usageSumSchema.extend({
  /** A project's or a user's id, or a model's `modelKey`. */
  id: z.string(),
  name: z.string(),
  /** A model's provider, or a user's email. */
  detail: z.string().optional(),
});
export type IUsageShare = z.infer<typeof usageShareSchema>;

const usageReportSchema = z.object({
  from: daySchema,
  to: daySchema,
  total: usageSumSchema,
  /** Those with any use, oldest first. */
  days: z.array(usageSumSchema.extend({ day: daySchema })),
  /** This and the other shares have the one with the most tokens first. */
  models: z.array(usageShareSchema),
  /** For this month, whatever the range. Null without a budget, and in a report on everyone. */
  standing: budgetStandingSchema.nullable(),
});
export type IUsageReport = z.infer<typeof usageReportSchema>;

/** Both days are included. `to` is today by default, and `from` the first of its month. */
const rangeQuery = z.object({ from: daySchema.optional(), to: daySchema.optional() });
const everyonesQuery = rangeQuery.extend({ userId: idSchema.optional() });
export type IUsageQuery = z.infer<typeof everyonesQuery>;

export const usageRoutes = {
  getUsage: {
    method: "GET",
    path: "/usage",
    query: rangeQuery,
    response: usageReportSchema.extend({ projects: z.array(usageShareSchema) }),
  },
  downloadUsage: { method: "GET", path: "/usage/csv", query: rangeQuery, isFile: true, fileType: "text/csv" },
  /** It names no project. */
  getAllUsage: {
    method: "GET",
    path: "/all-usage",
    access: "admin",
    query: everyonesQuery,
    response: usageReportSchema.extend({ users: z.array(usageShareSchema) }),
  },
  downloadAllUsage: {
    method: "GET",
    path: "/all-usage/csv",
    access: "admin",
    query: everyonesQuery,
    isFile: true,
    fileType: "text/csv",
  },
} as const satisfies Record<string, IRoute>;
