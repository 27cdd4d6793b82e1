import { createHmac, randomUUID, timingSafeEqual } from "node:crypto";
import { type Connection, type Model, Schema } from "mongoose";
import type { ISecrets } from "../secrets.ts";

const ID = "owner";

interface ISetupRecord {
  _id: string;
  nonce: string;
}

const setupSchema = new Schema<ISetupRecord>({ _id: String, nonce: String }, { versionKey: false });

/** The token is a stored nonce, signed: every node and every restart prints the same link, and a dump gives none. */
export class SetupToken {
  private readonly setups: Model<ISetupRecord>;
  private readonly key: Uint8Array;

  constructor(connection: Connection, secrets: ISecrets) {
    this.setups = connection.model("Setup", setupSchema);
    this.key = secrets.keyFor("setup");
  }

  async issue(): Promise<string> {
    const setup = await this.setups
      .findByIdAndUpdate(ID, { $setOnInsert: { nonce: randomUUID() } }, { upsert: true, returnDocument: "after" })
      .lean();
    return this.sign(setup.nonce);
  }

  async accepts(token: string): Promise<boolean> {
    const setup = await this.setups.findById(ID).lean();
    if (!setup) return false;
    const [given, expected] = [Buffer.from(token.trim()), Buffer.from(this.sign(setup.nonce))];
    return given.length === expected.length && timingSafeEqual(given, expected);
  }

  async revoke(): Promise<void> {
    await this.setups.deleteOne({ _id: ID });
  }

  private sign(nonce: string): string {
    return createHmac("sha256", this.key).update(nonce).digest("hex").slice(0, 32);
  }
}
