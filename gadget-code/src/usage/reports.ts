import { type IUsageReport, type IUser, modelKey, type RouteResponse } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Accounts } from "../accounts/accounts.ts";
import { type IProjectRecord, projectModel } from "../projects/project-model.ts";
import type { Budgets } from "./budgets.ts";
import type { Ledger } from "./ledger.ts";
import type { IRange } from "./range.ts";
import { largestFirst, sumOf, sumsBy } from "./sums.ts";
import { type IUsageRecord, type IUsageRow, usageModel } from "./usage-model.ts";

export interface IUsageReportsParts {
  connection: Connection;
  accounts: Accounts;
  ledger: Ledger;
  budgets: Budgets;
}

/** What an admin may know of another person's use. */
export type IRowWithoutProject = Omit<IUsageRow, "project" | "projectName">;
export type IEveryonesRow = IRowWithoutProject & Pick<IUser, "email" | "displayName">;

export class UsageReports {
  readonly #usage: Model<IUsageRecord>;
  readonly #projects: Model<IProjectRecord>;

  constructor(private readonly parts: IUsageReportsParts) {
    this.#usage = usageModel(parts.connection);
    this.#projects = projectModel(parts.connection);
  }

  async ofUser(userId: string, range: IRange): Promise<RouteResponse<"getUsage">> {
    const rows = await this.rowsOfUser(userId, range);
    const projects = largestFirst(sumsBy(rows, ({ project, projectName }) => ({ id: project, name: projectName })));
    return { ...(await this.#summarize(rows, range, userId)), projects };
  }

  async ofEveryone(range: IRange, userId: string | undefined): Promise<RouteResponse<"getAllUsage">> {
    const rows = await this.rowsOfEveryone(range, userId);
    const users = sumsBy(rows, ({ user, displayName, email }) => ({ id: user, name: displayName, detail: email }));
    return { ...(await this.#summarize(rows, range, userId)), users: largestFirst(users) };
  }

  /** A project goes by its present name for as long as it has one. */
  async rowsOfUser(userId: string, range: IRange): Promise<IUsageRow[]> {
    const [rows, projects] = await Promise.all([
      this.#rows<IUsageRow>(range, userId, ["project", "projectName"]),
      this.#projects.find({ user: userId }, "name").lean(),
    ]);
    const names = new Map(projects.map(({ _id, name }) => [_id, name]));
    return rows.map((row) => ({ ...row, projectName: names.get(row.project) ?? row.projectName }));
  }

  async rowsOfEveryone(range: IRange, userId: string | undefined): Promise<IEveryonesRow[]> {
    const [rows, users] = await Promise.all([
      this.#rows<IRowWithoutProject>(range, userId, []),
      this.parts.accounts.listUsers(),
    ]);
    const names = new Map(users.map(({ _id, email, displayName }) => [_id, { email, displayName }]));
    return rows.flatMap((row) => {
      const name = names.get(row.user);
      return name ? { ...row, ...name } : [];
    });
  }

  /** Oldest first, with each row's parts added up. */
  async #rows<Row>({ from, to }: IRange, user: string | undefined, moreFields: (keyof IUsageRow)[]): Promise<Row[]> {
    await this.parts.ledger.flush();
    const fields = ["day", "user", ...moreFields, "providerName", "provider", "llm", "countedBy"];
    const key = Object.fromEntries(fields.map((name) => [name, `$${name}`]));
    const sums = ["calls", "inputTokens", "outputTokens", "cost"].map((name) => [name, { $sum: `$${name}` }]);
    const groups = await this.#usage
      .aggregate<{ _id: { isPriced: boolean }; cost: number }>([
        { $match: { ...(user && { user }), day: { $gte: from, $lte: to } } },
        { $group: { _id: { ...key, isPriced: { $isNumber: "$cost" } }, ...Object.fromEntries(sums) } },
        { $sort: { _id: 1 } },
      ])
      .allowDiskUse(true);
    return groups.map(
      ({ _id: { isPriced, ...place }, cost, ...counts }) =>
        ({ ...place, ...counts, cost: isPriced ? cost : null }) as Row,
    );
  }

  async #summarize(rows: IRowWithoutProject[], range: IRange, userId: string | undefined): Promise<IUsageReport> {
    return {
      ...range,
      total: sumOf(rows),
      days: sumsBy(rows, ({ day }) => ({ id: day })).map(({ id, ...sum }) => ({ day: id, ...sum })),
      models: largestFirst(sumsBy(rows, (row) => ({ id: modelKey(row), name: row.llm, detail: row.providerName }))),
      standing: userId ? await this.parts.budgets.standingOf(userId) : null,
    };
  }
}
