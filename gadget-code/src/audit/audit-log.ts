import { type ErrorCode, GadgetError } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import type { Logger } from "pino";

const RETENTION_DAYS = 365;

export interface IDeed {
  /** A user's email, `cli:` and a login name on the service's machine, or null for a stranger. */
  actor: string | null;
  /** Null for a command. */
  address: string | null;
  /** A route's name, or a command's words. */
  action: string;
  /** An id, or the email of the account that it was done to. */
  resource: string | null;
  details: Record<string, string>;
}

export interface IAuditEntry extends IDeed {
  at: Date;
  outcome: "ok" | ErrorCode;
}

export interface IAuditQuery {
  /** An email: what that user did, and what was done to their account. */
  user?: string;
  since?: Date;
  limit: number;
}

const entrySchema = new Schema<IAuditEntry>(
  {
    at: { type: Date, default: Date.now, expires: RETENTION_DAYS * 24 * 60 * 60 },
    actor: String,
    address: String,
    action: String,
    resource: String,
    outcome: String,
    details: Object,
  },
  { versionKey: false, minimize: false },
)
  .index({ actor: 1, at: -1 })
  .index({ resource: 1, at: -1 });

export function outcomeOf(error: unknown): ErrorCode {
  return error instanceof GadgetError ? error.code : "internal";
}

/** Entries name users by email, so that they can still be read after a user is removed. */
export class AuditLog {
  private readonly entries: Model<IAuditEntry>;

  constructor(
    connection: Connection,
    private readonly logger: Logger,
  ) {
    this.entries = connection.model("AuditEntry", entrySchema, "audit");
  }

  /** Never rejects: the deed is done by now, and on a full disk people must still be able to delete things. */
  async record(deed: IDeed, outcome: IAuditEntry["outcome"]): Promise<void> {
    await this.entries.create({ ...deed, outcome }).catch((err: unknown) => {
      this.logger.error({ err, entry: { ...deed, outcome } }, "Could not store an audit entry");
    });
  }

  /** The newest `limit` entries that match, oldest first. */
  async list({ user, since, limit }: IAuditQuery): Promise<IAuditEntry[]> {
    const filter = {
      ...(user && { $or: [{ actor: user }, { resource: user }] }),
      ...(since && { at: { $gte: since } }),
    };
    return (await this.entries.find(filter, "-_id").sort({ at: -1 }).limit(limit).lean()).reverse();
  }
}
