import { createHash, randomBytes } from "node:crypto";
import { GadgetError, type IToken } from "@gadget/api";
import { type Connection, type Model, Schema, type Types } from "mongoose";

export type TokenKind = IToken["kind"];
export type NewToken = IToken & { token: string };

interface ITokenRecord extends Pick<IToken, "kind" | "name" | "hint"> {
  _id: Types.ObjectId;
  hash: string;
  user: Types.ObjectId;
  createdAt: Date;
  lastUsedAt?: Date;
  /** Names the drone that `up` runs, which has one token at a time. */
  localDrone?: string;
}

const PREFIXES: Record<TokenKind, string> = { api: "gat_", drone: "gdt_" };
const MAX_TOKENS = 1000;
/** `lastUsedAt` is this coarse, so that using a token is almost always a read alone. */
const LAST_USE_MS = 60_000;

const tokenSchema = new Schema<ITokenRecord>(
  {
    hash: { type: String, required: true, unique: true },
    user: { type: Schema.Types.ObjectId, required: true, index: true },
    kind: { type: String, required: true },
    name: { type: String, required: true },
    hint: { type: String, required: true },
    createdAt: { type: Date, default: Date.now },
    lastUsedAt: Date,
    localDrone: { type: String, index: true, sparse: true },
  },
  { versionKey: false },
);

/** Undefined for anything else, such as a sign-in token. */
export function kindOf(token: string): TokenKind | undefined {
  return (Object.keys(PREFIXES) as TokenKind[]).find((kind) => token.trim().startsWith(PREFIXES[kind]));
}

/** API tokens and drone tokens. Only hashes are stored. A token is 256 random bits, so a fast hash is enough. */
export class Tokens {
  private readonly tokens: Model<ITokenRecord>;

  constructor(connection: Connection) {
    this.tokens = connection.model("Token", tokenSchema);
  }

  async create(userId: string, kind: TokenKind, name: string, localDrone?: string): Promise<NewToken> {
    if (localDrone) await this.tokens.deleteMany({ localDrone });
    if ((await this.tokens.countDocuments({ user: userId })) >= MAX_TOKENS) {
      throw new GadgetError("conflict", `A user can have ${MAX_TOKENS} tokens. Revoke one that is no longer used.`);
    }
    const token = `${PREFIXES[kind]}${randomBytes(32).toString("base64url")}`;
    const fields = { hash: hashOf(token), hint: token.slice(-4), user: userId, kind, name, localDrone };
    return { ...toToken(await this.tokens.create(fields)), token };
  }

  /** Newest first. */
  async list(userId: string): Promise<IToken[]> {
    return (await this.tokens.find({ user: userId }).sort({ createdAt: -1 }).lean()).map(toToken);
  }

  /** Maps each of these tokens that exists to its user's id, and notes that it was used. */
  async use(tokens: string[]): Promise<Map<string, string>> {
    if (tokens.length === 0) return new Map();
    const hashes = new Map(tokens.map((token) => [token, hashOf(token)]));
    const records = await this.tokens.find({ hash: { $in: [...hashes.values()] } }).lean();
    const stale = records.filter(({ lastUsedAt }) => Date.now() - Number(lastUsedAt ?? 0) > LAST_USE_MS);
    if (stale.length > 0) {
      // A database with a full disk still reads, and the token must then still work.
      await this.tokens.updateMany({ _id: stale.map(({ _id }) => _id) }, { lastUsedAt: new Date() }).catch(() => {});
    }
    const owners = new Map(records.map(({ hash, user }) => [hash, user.toString()]));
    const found = new Map<string, string>();
    for (const [token, hash] of hashes) {
      const userId = owners.get(hash);
      if (userId) found.set(token, userId);
    }
    return found;
  }

  async userIdOf(id: string): Promise<string | undefined> {
    return (await this.tokens.findById(id).lean())?.user.toString();
  }

  async revoke(userId: string, id: string): Promise<void> {
    const { deletedCount } = await this.tokens.deleteOne({ _id: id, user: userId });
    if (deletedCount === 0) throw new GadgetError("not_found", "You have no such token. It may be revoked already.");
  }

  async revokeItself(token: string): Promise<void> {
    await this.tokens.deleteOne({ hash: hashOf(token) });
  }

  async revokeAll(userId: string, kind?: TokenKind): Promise<void> {
    await this.tokens.deleteMany({ user: userId, ...(kind && { kind }) });
  }
}

function hashOf(token: string): string {
  return createHash("sha256").update(token.trim()).digest("hex");
}

function toToken({ _id, kind, name, hint, createdAt, lastUsedAt }: ITokenRecord): IToken {
  const times = { createdAt: createdAt.toISOString(), lastUsedAt: lastUsedAt?.toISOString() ?? null };
  return { _id: _id.toString(), kind, name, hint, ...times };
}
