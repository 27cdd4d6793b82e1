import type { Connection } from "mongoose";
import type { Logger } from "pino";
import type { Accounts } from "../accounts/accounts.ts";
import type { AuditLog } from "../audit/audit-log.ts";
import { explainFailure } from "../explain-failure.ts";
import type { ISecrets } from "../secrets.ts";
import { ChannelLeases } from "./channel-leases.ts";
import type { Attend } from "./held-channel.ts";
import type { Links } from "./links.ts";
import { SenderLimits } from "./sender-limits.ts";
import { waitAtMost } from "./wait-at-most.ts";

export interface IHolderParts {
  connection: Connection;
  secrets: ISecrets;
  accounts: Accounts;
  audit: AuditLog;
  links: Links;
  attend: Attend;
  logger: Logger;
}

/** A database that does not answer must not hold up a shutdown. The leases then run out. */
const CLOSE_MS = 5000;

/** Takes up each channel that no web node holds. The rest of the channels' code is loaded with the first. */
export class ChannelHolder {
  readonly #parts: IHolderParts;
  readonly #leases: ChannelLeases;
  readonly #limits = new SenderLimits();
  readonly #holds = new Map<string, Promise<unknown>>();
  readonly #closing = new AbortController();

  constructor(parts: IHolderParts) {
    this.#parts = parts;
    this.#leases = new ChannelLeases(parts.connection);
  }

  async claimFree(): Promise<void> {
    for (const id of await this.#leases.listFree()) {
      if (this.#holds.has(id) || this.#closing.signal.aborted) continue;
      const hold = this.#hold(id)
        .catch((error) => explainFailure(error, this.#parts.logger))
        .finally(() => this.#holds.delete(id));
      this.#holds.set(id, hold);
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await waitAtMost(CLOSE_MS, Promise.all(this.#holds.values()));
  }

  async #hold(id: string): Promise<void> {
    const { Hold } = await import("./hold.ts");
    const askedAt = performance.now();
    const claimed = await this.#leases.claim(id);
    const parts = { ...this.#parts, leases: this.#leases, limits: this.#limits };
    if (claimed) await new Hold(claimed, askedAt, parts).run(this.#closing.signal);
  }
}
