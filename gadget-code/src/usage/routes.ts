import type { usageRoutes as declared } from "@gadget/api";
import type { Response } from "express";
import type { Handlers } from "../http/handlers.ts";
import { csvOf } from "./csv.ts";
import { type IRange, rangeOf } from "./range.ts";
import type { UsageReports } from "./reports.ts";

export function usageRoutes(reports: UsageReports): Handlers<keyof typeof declared> {
  return {
    getUsage: ({ user, query }) => reports.ofUser(user._id, rangeOf(query)),
    getAllUsage: ({ query }) => reports.ofEveryone(rangeOf(query), query.userId),
    async downloadUsage({ user, query, response }) {
      const range = rangeOf(query);
      const rows = await reports.rowsOfUser(user._id, range);
      sendCsv(response, "usage", range, await csvOf(rows, { project: (row) => row.projectName }));
    },
    async downloadAllUsage({ query, response }) {
      const range = rangeOf(query);
      const rows = await reports.rowsOfEveryone(range, query.userId);
      const csv = await csvOf(rows, { user: (row) => row.displayName, email: (row) => row.email });
      sendCsv(response, "all-usage", range, csv);
    },
  };
}

function sendCsv(response: Response, name: string, { from, to }: IRange, csv: string): void {
  response.attachment(`${name}-${from}-to-${to}.csv`).send(csv);
}
