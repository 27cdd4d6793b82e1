// Counts the model calls that this process makes or relays. They are added up in memory, and written about once a second.
import { setTimeout as sleep } from "node:timers/promises";
import type { IMeteredUsage } from "@gadget/ai";
import { firstOfMonth, type ISpending } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Logger } from "pino";
import { newId } from "../ids.ts";
import type { IPayer } from "./payer.ts";
import { type IUsageRecord, rowOf, usageModel } from "./usage-model.ts";

const WRITE_INTERVAL_MS = 1000;
/** How long a shutdown waits for calls that it has cut off, and then for the database. */
const CLOSE_MS = 1500;
const NOTHING: ISpending = { dollars: 0, tokens: 0 };

export class Ledger {
  readonly #usage: Model<IUsageRecord>;
  readonly #logger: Logger;
  readonly #writer = newId();
  /** One day's totals. A call replaces its record, so one that is being written never changes. */
  #today = { day: "", records: new Map<string, IUsageRecord>() };
  #thisMonth = { month: "", byUser: new Map<string, ISpending>() };
  readonly #unwritten = new Map<string, IUsageRecord>();
  readonly #underWay = new Set<Promise<unknown>>();
  #isWriteDue = false;
  #isFailing = false;

  constructor(connection: Connection, logger: Logger) {
    this.#usage = usageModel(connection);
    this.#logger = logger;
  }

  add(payer: IPayer, usage: IMeteredUsage): void {
    const row = rowOf(payer, usage.isEstimate ? "estimate" : "provider", usage, 1);
    const { day, user, cost } = row;
    if (day !== this.#today.day) this.#today = { day, records: new Map() };
    const key = [user, row.project, row.provider, row.countedBy, cost === null, row.llm].join(" ");
    const before = this.#today.records.get(key);
    const record: IUsageRecord = {
      ...row,
      _id: before?._id ?? newId(),
      writer: this.#writer,
      calls: row.calls + (before?.calls ?? 0),
      inputTokens: row.inputTokens + (before?.inputTokens ?? 0),
      outputTokens: row.outputTokens + (before?.outputTokens ?? 0),
      cost: cost === null ? null : cost + (before?.cost ?? 0),
    };
    this.#today.records.set(key, record);
    this.#unwritten.set(record._id, record);

    const month = firstOfMonth(day);
    if (month !== this.#thisMonth.month) this.#thisMonth = { month, byUser: new Map() };
    const { dollars, tokens } = this.spentHere(user, month);
    const spent = { dollars: dollars + (cost ?? 0), tokens: tokens + row.inputTokens + row.outputTokens };
    this.#thisMonth.byUser.set(user, spent);
    if (!this.#isWriteDue) void this.#writeSoon();
  }

  /** Makes `close` wait for a call that will add to the ledger. */
  whileCounting<Result>(call: Promise<Result>): Promise<Result> {
    this.#underWay.add(call);
    return call.finally(() => this.#underWay.delete(call));
  }

  /** What this process has counted, written or not. `month` is the first day of the present one. */
  spentHere(userId: string, month: string): ISpending {
    return (month === this.#thisMonth.month && this.#thisMonth.byUser.get(userId)) || NOTHING;
  }

  /** What other web nodes, and earlier runs, have written. A drone's own count is left out. */
  async spentElsewhere(user: string, month: string): Promise<ISpending> {
    const [sum] = await this.#usage.aggregate<ISpending>([
      { $match: { user, day: { $gte: month }, writer: { $nin: [this.#writer, null] } } },
      {
        $group: {
          _id: null,
          dollars: { $sum: "$cost" },
          tokens: { $sum: { $add: ["$inputTokens", "$outputTokens"] } },
        },
      },
    ]);
    return sum ?? NOTHING;
  }

  /** Never rejects. What could not be written is kept for the next try. */
  async flush(): Promise<void> {
    const records = [...this.#unwritten.values()];
    if (records.length === 0) return;
    // `$max`, since a write that seemed to fail may yet arrive after a later one.
    const writes = records.map(({ _id, calls, inputTokens, outputTokens, cost, ...place }) => ({
      updateOne: {
        filter: { _id },
        update: { $set: place, $max: { calls, inputTokens, outputTokens, cost } },
        upsert: true,
      },
    }));
    try {
      await this.#usage.db.collection<IUsageRecord>(this.#usage.collection.name).bulkWrite(writes, { ordered: false });
    } catch (error) {
      if (!this.#isFailing) this.#logger.warn(error, "Usage cannot be stored just now, and is kept in memory");
      this.#isFailing = true;
      return;
    }
    this.#isFailing = false;
    for (const record of records) if (this.#unwritten.get(record._id) === record) this.#unwritten.delete(record._id);
  }

  async close(): Promise<void> {
    for (const step of [() => Promise.allSettled(this.#underWay), () => this.flush()]) {
      await Promise.race([step(), sleep(CLOSE_MS, undefined, { ref: false })]);
    }
    const unwritten = [...this.#unwritten.values()];
    if (unwritten.length > 0) this.#logger.error({ unwritten }, "Some usage may not have been stored");
  }

  async #writeSoon(): Promise<void> {
    this.#isWriteDue = true;
    while (this.#unwritten.size > 0) {
      await sleep(WRITE_INTERVAL_MS, undefined, { ref: false });
      await this.flush();
    }
    this.#isWriteDue = false;
  }
}
