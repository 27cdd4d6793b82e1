// Every time here is the database's, so the web nodes' clocks need not agree.
import { randomUUID } from "node:crypto";
import type { Connection, Model } from "mongoose";
import { channelModel, type IChannelRecord } from "./channel-model.ts";

export const LEASE_MS = 15_000;

const IS_FREE = { freeAt: { $type: "date" }, $expr: { $lte: ["$freeAt", "$$NOW"] } } as const;
const PIPELINE = { updatePipeline: true };
const UNHELD = { holder: null, hasConnected: false };

export interface IChannelFailure {
  problem: string;
  failures: number;
  /** Null waits for new tokens. */
  pauseMs: number | null;
}

export class ChannelLeases {
  readonly #channels: Model<IChannelRecord>;

  constructor(connection: Connection) {
    this.#channels = channelModel(connection);
  }

  async listFree(): Promise<string[]> {
    return (await this.#channels.find(IS_FREE, "_id").lean()).map(({ _id }) => _id);
  }

  /** Null when another node was first. */
  claim(id: string): Promise<IChannelRecord | null> {
    const claim = { holder: randomUUID(), freeAt: fromNow(LEASE_MS), hasConnected: false };
    const options = { ...PIPELINE, returnDocument: "after" } as const;
    return this.#channels.findOneAndUpdate({ _id: id, ...IS_FREE }, [{ $set: claim }], options).lean();
  }

  /** False once the channel is removed, added again, or another node's. */
  renew(claimed: IChannelRecord): Promise<boolean> {
    return this.#update(claimed, { freeAt: fromNow(LEASE_MS) });
  }

  async noteConnected(claimed: IChannelRecord): Promise<void> {
    await this.#update(claimed, { hasConnected: true, problem: null });
  }

  /** The failure of tokens that have been replaced since is dropped. */
  async release(claimed: IChannelRecord, failure?: IChannelFailure): Promise<void> {
    if (failure) {
      const { problem, failures, pauseMs } = failure;
      const freeAt = pauseMs === null ? null : fromNow(pauseMs);
      if (await this.#update(claimed, { ...UNHELD, problem: { $literal: problem }, failures, freeAt })) return;
    }
    const { _id, holder } = claimed;
    await this.#channels.updateOne(
      { _id, holder },
      [{ $set: { ...UNHELD, failures: 0, freeAt: fromNow(0) } }],
      PIPELINE,
    );
  }

  async #update({ _id, holder, encryptedToken }: IChannelRecord, fields: object): Promise<boolean> {
    const result = await this.#channels.updateOne({ _id, holder, encryptedToken }, [{ $set: fields }], PIPELINE);
    return result.matchedCount > 0;
  }
}

function fromNow(milliseconds: number): object {
  return { $add: ["$$NOW", milliseconds] };
}
