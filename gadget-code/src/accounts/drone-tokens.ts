import { createHash, randomBytes } from "node:crypto";
import { type Connection, type Model, Schema, type Types } from "mongoose";

interface IDroneTokenRecord {
  hash: string;
  user: Types.ObjectId;
  createdAt: Date;
  /** Names the drone that `up` runs, which has one token at a time. */
  localDrone?: string;
}

const droneTokenSchema = new Schema<IDroneTokenRecord>(
  {
    hash: { type: String, required: true, unique: true },
    user: { type: Schema.Types.ObjectId, required: true },
    createdAt: { type: Date, default: Date.now },
    localDrone: String,
  },
  { versionKey: false },
);

/** Only hashes are stored. A token is 256 random bits, so a fast hash is enough. */
export class DroneTokens {
  private readonly tokens: Model<IDroneTokenRecord>;

  constructor(connection: Connection) {
    this.tokens = connection.model("DroneToken", droneTokenSchema, "droneTokens");
  }

  async create(userId: string, localDrone?: string): Promise<string> {
    const token = `gdt_${randomBytes(32).toString("base64url")}`;
    if (localDrone) await this.tokens.deleteMany({ localDrone });
    await this.tokens.create({ hash: hashOf(token), user: userId, localDrone });
    return token;
  }

  async userIdOf(token: string): Promise<string | undefined> {
    return (await this.tokens.findOne({ hash: hashOf(token.trim()) }).lean())?.user.toString();
  }

  async removeAll(userId: string): Promise<void> {
    await this.tokens.deleteMany({ user: userId });
  }
}

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
