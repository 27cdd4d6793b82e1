// An attempt is counted before its password is checked, and given back if it was right, so parallel guesses gain
// nothing. No count is kept for an account alone: a stranger elsewhere could use it to lock the owner out.
import { createHash } from "node:crypto";
import { type Connection, type Model, Schema } from "mongoose";
import { RateLimiterMongo } from "rate-limiter-flexible";
import { networkOf, takePoint } from "./rates.ts";

const COLLECTION = "signInAttempts";
const WINDOW_SECONDS = 15 * 60;
/** An office may share one address. */
const ACCOUNTS_PER_ADDRESS = 10;

interface ICountRecord {
  key: string;
  expire: Date;
}

/** The limiter's own documents. Its count is exact only under the unique index, which a model builds before serving. */
const countSchema = new Schema<ICountRecord>({
  key: { type: String, unique: true },
  expire: { type: Date, expires: 0 },
});

export class SignInAttempts {
  private readonly counts: Model<ICountRecord>;
  private readonly byAccount: RateLimiterMongo;
  private readonly byAddress: RateLimiterMongo;
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  constructor(connection: Connection, attempts: number) {
    this.counts = connection.model("SignInAttempt", countSchema, COLLECTION);
    const limiter = (keyPrefix: string, points: number): RateLimiterMongo =>
      new RateLimiterMongo({
        storeClient: connection.getClient(),
        dbName: connection.name,
        tableName: COLLECTION,
        disableIndexesCreation: true,
        duration: WINDOW_SECONDS,
        keyPrefix,
        points,
      });
    this.byAccount = limiter("account", attempts);
    this.byAddress = limiter("address", attempts * ACCOUNTS_PER_ADDRESS);
  }

  /** Runs `attempt` unless too many have failed. Any rejection of it counts as a failure. */
  run<Result>(account: string, address: string | undefined, attempt: () => Promise<Result>): Promise<Result> {
    const network = networkOf(address);
    const key = `${hashOf(account)}:${network}`;
    return this.inLine(key, async () => {
      await takePoint(this.byAddress, network, (seconds) => explain("from this address", seconds));
      await takePoint(this.byAccount, key, (seconds) => explain("for this account", seconds)).catch(async (error) => {
        // A script that keeps trying one old password must not use up what its neighbours may try.
        await this.byAddress.reward(network);
        throw error;
      });
      const result = await attempt();
      await Promise.all([this.byAccount.delete(key), this.byAddress.reward(network)]);
      return result;
    });
  }

  /** Forgets an account's failures, from every address. */
  async forgive(account: string): Promise<void> {
    await this.counts.deleteMany({ key: new RegExp(`^${this.byAccount.getKey(hashOf(account))}:`) });
  }

  /** One at a time, or a burst of right passwords would be over the limit before the first was given back. */
  private async inLine<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const mine = (this.lastInLine.get(key) ?? Promise.resolve()).then(work, work);
    this.lastInLine.set(key, mine);
    try {
      return await mine;
    } finally {
      if (this.lastInLine.get(key) === mine) this.lastInLine.delete(key);
    }
  }
}

/** People type passwords into the wrong field. */
function hashOf(account: string): string {
  return createHash("sha256").update(account).digest("hex");
}

function explain(scope: string, seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return `Too many attempts ${scope} have failed. Try again in ${minutes} ${minutes === 1 ? "minute" : "minutes"}.`;
}
