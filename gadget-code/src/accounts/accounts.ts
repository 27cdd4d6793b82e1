import { randomBytes } from "node:crypto";
import {
  type BudgetUnit,
  GadgetError,
  type IMonthlyBudget,
  type INewUser,
  type ISignedIn,
  type IUser,
  newUserSchema,
  parseInput,
} from "@gadget/api";
import { hash, verify } from "@node-rs/argon2";
import { LRUCache } from "lru-cache";
import type { Connection, Model, UpdateQuery } from "mongoose";
import { isDuplicateKey } from "../database/errors.ts";
import { grouped } from "../database/grouped.ts";
import { type FindById, groupedFindById } from "../database/grouped-find.ts";
import { cliCommand } from "../invocation.ts";
import type { ISecrets } from "../secrets.ts";
import { RecentChecks } from "../sockets/recent-checks.ts";
import { Revocations } from "./revocations.ts";
import { SetupToken } from "./setup-token.ts";
import { type ISignIn, readToken, signToken } from "./sign-in-tokens.ts";
import { kindOf, Tokens } from "./tokens.ts";
import { type IUserRecord, toUser, userModel } from "./user-model.ts";

/** One more sign-in revokes the user's oldest. */
const MAX_SIGN_INS = 1000;

export class Accounts {
  readonly tokens: Tokens;
  private readonly users: Model<IUserRecord>;
  private readonly revocations = new Revocations((tokens) => this.validAmong(tokens));
  private readonly setupToken: SetupToken;
  private readonly signInKey: Uint8Array;
  private readonly findUser: FindById<IUserRecord>;
  private readonly recentUsers = new RecentChecks();
  private readonly findOwnerId = grouped(async (tokens: string[]) => {
    const owners = await this.tokens.use(tokens);
    return tokens.map((token) => owners.get(token));
  });
  /** A signature is checked on the thread pool, which takes longer than asking the database about the sign-in. */
  private readonly checkedSignIns = new LRUCache<string, ISignIn>({ max: 10_000, ttl: 60_000 });

  constructor(connection: Connection, secrets: ISecrets) {
    this.users = userModel(connection);
    const findUser = groupedFindById(this.users, "+signIns");
    this.findUser = async (id) => {
      const askedAt = performance.now();
      const record = await findUser(id);
      if (record) this.recentUsers.note(id, { answer: record, subjects: [], askedAt });
      return record;
    };
    this.tokens = new Tokens(connection);
    this.setupToken = new SetupToken(connection, secrets);
    this.signInKey = secrets.keyFor("sign-in");
  }

  async signIn(email: string, password: string): Promise<ISignedIn> {
    const record = await this.users.findOne({ email }).select("+passwordHash").lean();
    // An unknown email costs a hash too, so that the time taken does not tell who has an account.
    const isRight = record ? await verify(record.passwordHash, normalize(password)) : !(await hashPassword(password));
    if (!record || !isRight) throw new GadgetError("unauthenticated", "The email or password is wrong.");
    if (record.isBanned) throw new GadgetError("forbidden", "This account is banned. Ask an administrator.");

    const signInId = randomBytes(12).toString("base64url");
    // A ban or a new password may have come while the old one was being checked. The token is then never valid.
    await this.users.updateOne(
      { _id: record._id, passwordHash: record.passwordHash, isBanned: false },
      { $push: { signIns: { $each: [signInId], $slice: -MAX_SIGN_INS } } },
    );
    const user = toUser(record);
    return { token: await signToken(this.signInKey, { userId: user._id, signInId }), user };
  }

  async signOut(token: string): Promise<void> {
    if (kindOf(token) === "api") return this.tokens.revokeItself(token);
    const signIn = await readToken(this.signInKey, token);
    if (signIn) await this.users.updateOne({ _id: signIn.userId }, { $pull: { signIns: signIn.signInId } });
  }

  /** Takes a sign-in token or an API token. */
  async authenticate(token: string): Promise<IUser | undefined> {
    if (kindOf(token) === "api") return this.ownerOf(token);
    const signIn = await this.signInOf(token);
    const record = signIn && (await this.findUser(signIn.userId));
    return signIn && record?.signIns.includes(signIn.signInId) ? toUser(record) : undefined;
  }

  /** Undefined for any other kind of token. */
  async signInOf(token: string): Promise<ISignIn | undefined> {
    const known = this.checkedSignIns.get(token);
    if (known) return known;
    const signIn = await readToken(this.signInKey, token);
    if (signIn) this.checkedSignIns.set(token, signIn);
    return signIn;
  }

  async isSignedIn({ userId, signInId }: ISignIn): Promise<boolean> {
    return (await this.users.exists({ _id: userId, signIns: signInId })) !== null;
  }

  async authenticateDrone(token: string): Promise<IUser | undefined> {
    return kindOf(token) === "drone" ? this.ownerOf(token) : undefined;
  }

  /** Calls back once, within 2 s of when a token of any kind stops being valid. Returns what ends the watch. */
  whenRevoked(token: string, onRevoked: () => void): () => void {
    return this.revocations.watch(token, onRevoked);
  }

  /** A token for the first admin, or else the first user, in place of that drone's last one. Undefined with no user. */
  async replaceLocalDroneToken(localDrone: string): Promise<string | undefined> {
    const record = await this.users.findOne({ isBanned: false }).sort({ isAdmin: -1, createdAt: 1 }).lean();
    if (!record) return undefined;
    return (await this.tokens.create(record._id.toString(), "drone", "Local drone", localDrone)).token;
  }

  async needsOwner(): Promise<boolean> {
    return !(await this.users.exists({}));
  }

  /** Undefined once there is a user. */
  async issueSetupToken(): Promise<string | undefined> {
    return (await this.needsOwner()) ? this.setupToken.issue() : undefined;
  }

  async createOwner(setupToken: string, owner: INewUser): Promise<ISignedIn> {
    const isAccepted = await this.setupToken.accepts(setupToken);
    const used = new GadgetError("conflict", "This service already has an owner. Sign in instead.");
    if (!(await this.needsOwner())) throw used;
    if (!isAccepted) {
      throw new GadgetError("forbidden", "This setup link is not valid. Open the one that the service printed.");
    }
    // Of several requests that get this far, the unique index on `isOwner` lets one through.
    const user = await this.insert(owner, { isAdmin: true, isOwner: true });
    if (!user) throw used;
    return this.signIn(user.email, owner.password);
  }

  async addUser(newUser: INewUser): Promise<IUser> {
    const user = await this.insert(newUser, {});
    if (user) return user;
    throw new GadgetError(
      "conflict",
      `${newUser.email.trim()} already has an account. Change its password with: ${cliCommand()} user password EMAIL`,
    );
  }

  async getUser(id: string): Promise<IUser | undefined> {
    const record = await this.findUser(id);
    return record ? toUser(record) : undefined;
  }

  /** With what else a work order needs of the same record. */
  async getUserAtWork(id: string): Promise<(IUser & { hasFacts: boolean }) | undefined> {
    const record = await this.findUser(id);
    return record ? { ...toUser(record), hasFacts: record.hasFacts === true } : undefined;
  }

  noteHasFacts(userId: string): Promise<void> {
    return this.update(userId, { hasFacts: true });
  }

  /** As of a second ago at most. A request has just read its user, and so pays no trip to the database for this. */
  async budgetOf(userId: string): Promise<IMonthlyBudget | undefined> {
    return (await this.recentUsers.of(userId, () => this.findUser(userId)))?.budget;
  }

  async hasEmail(email: string): Promise<boolean> {
    return (await this.users.exists({ email })) !== null;
  }

  async findByEmail(typedEmail: string): Promise<IUser> {
    const { email } = parseInput(newUserSchema.pick({ email: true }), { email: typedEmail });
    const record = await this.users.findOne({ email }).lean();
    if (record) return toUser(record);
    throw new GadgetError("not_found", `No user has the email ${email}. List them with: ${cliCommand()} user ls`);
  }

  async listUsers(): Promise<IUser[]> {
    return (await this.users.find().sort({ email: 1 }).lean()).map(toUser);
  }

  /** Drone tokens stay, so that a forgotten password does not stop the turns that are running. */
  async setPassword(userId: string, password: string): Promise<void> {
    parseInput(newUserSchema.pick({ password: true }), { password });
    await this.update(userId, { passwordHash: await hashPassword(password), signIns: [] });
    await this.tokens.revokeAll(userId, "api");
  }

  setBanned(userId: string, isBanned: boolean): Promise<void> {
    return this.update(userId, isBanned ? { isBanned, signIns: [] } : { isBanned });
  }

  setAdmin(userId: string, isAdmin: boolean): Promise<void> {
    return this.update(userId, { isAdmin });
  }

  /** Null removes a limit, and one that is left out stays. */
  async changeBudget(userId: string, changes: Partial<Record<BudgetUnit, number | null>>): Promise<void> {
    const fields = Object.entries(changes).map(([unit, limit]) => [`budget.${unit}`, limit] as const);
    await this.update(userId, {
      $set: Object.fromEntries(fields.filter(([, limit]) => limit !== null)),
      $unset: Object.fromEntries(fields.filter(([, limit]) => limit === null)),
    });
  }

  async removeUser(userId: string): Promise<void> {
    await this.tokens.revokeAll(userId);
    await this.users.deleteOne({ _id: userId });
  }

  private async ownerOf(token: string): Promise<IUser | undefined> {
    const userId = await this.findOwnerId(token);
    const user = userId ? await this.getUser(userId) : undefined;
    return user?.isBanned ? undefined : user;
  }

  /** At most two reads, however many tokens there are. */
  private async validAmong(tokens: string[]): Promise<Set<string>> {
    const owners = await this.tokens.use(tokens.filter(kindOf));
    const claims = await Promise.all(
      tokens.map(async (token) => ({
        token,
        userId: owners.get(token),
        signInId: undefined,
        ...(!kindOf(token) && (await this.signInOf(token))),
      })),
    );
    const userIds = claims.flatMap(({ userId }) => userId ?? []);
    const records = await this.users.find({ _id: { $in: userIds }, isBanned: false }, "signIns").lean();
    const signInsOf = new Map(records.map(({ _id, signIns }) => [_id.toString(), signIns]));
    const valid = claims.filter(({ userId = "", signInId }) =>
      signInId ? signInsOf.get(userId)?.includes(signInId) : signInsOf.has(userId),
    );
    return new Set(valid.map(({ token }) => token));
  }

  /** Undefined when a unique index refuses the user. */
  private async insert(newUser: INewUser, rights: Partial<IUserRecord>): Promise<IUser | undefined> {
    const { password, ...fields } = parseInput(newUserSchema, newUser);
    try {
      const record = await this.users.create({ ...fields, ...rights, passwordHash: await hashPassword(password) });
      await this.setupToken.revoke();
      return toUser(record);
    } catch (error) {
      if (isDuplicateKey(error)) return undefined;
      throw error;
    }
  }

  private async update(userId: string, fields: UpdateQuery<IUserRecord>): Promise<void> {
    await this.users.updateOne({ _id: userId }, fields);
  }
}

function hashPassword(password: string): Promise<string> {
  return hash(normalize(password));
}

/** A terminal and a browser may encode the same accented letter differently. */
function normalize(password: string): string {
  return password.normalize("NFKC");
}
