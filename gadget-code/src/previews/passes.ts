// The IDE cannot touch a preview's cookie, so what it renews is the stored pass that the cookie names.
import { createHash, randomBytes } from "node:crypto";
import { GadgetError } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Accounts } from "../accounts/accounts.ts";
import { Revocations } from "../accounts/revocations.ts";
import type { ISignIn } from "../accounts/sign-in-tokens.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { IPreviewTarget } from "../deployment/preview-hosts.ts";
import { RecentChecks } from "../sockets/recent-checks.ts";
import { type IPassRecord, passModel } from "./pass-model.ts";

const TICKET_MS = 60_000;
const PASS_MS = 15 * 60_000;

export class Passes {
  readonly #passes: Model<IPassRecord>;
  readonly #accounts: Accounts;
  readonly #sessions: ChatSessions;
  readonly #recent = new RecentChecks();
  readonly #revocations = new Revocations((tokens) => this.#validAmong(tokens));

  constructor(connection: Connection, accounts: Accounts, sessions: ChatSessions) {
    this.#passes = passModel(connection);
    this.#accounts = accounts;
    this.#sessions = sessions;
  }

  /** Returns a ticket, which `enter` takes once. */
  async issue(
    { userId, signInId }: ISignIn,
    { sessionId, port }: IPreviewTarget,
    origins: Pick<IPassRecord, "origin" | "ideOrigin">,
  ): Promise<string> {
    const ticket = newToken();
    const holder = { user: userId, signIn: signInId, session: sessionId, port, ...origins };
    await this.#passes.create({ ...holder, hash: hashOf(ticket), isEntered: false, expiresAt: after(TICKET_MS) });
    return ticket;
  }

  /**
   * Spends the ticket, and returns the token for the cookie. A browser that holds an equal pass keeps that one, so that
   * reloading adds no more.
   */
  async enter(ticket: string, held: string, host: string): Promise<{ token: string; pass: IPassRecord } | undefined> {
    const pass = await this.#passes.findOneAndDelete(live(ticket, false), { projection: { _id: 0 } }).lean();
    if (!pass || !isAt(pass, host) || !(await this.#stands(pass))) return undefined;
    const expiresAt = after(PASS_MS);
    const { signIn, origin, ideOrigin } = pass;
    const kept = await this.#passes.updateOne({ ...live(held, true), signIn, origin, ideOrigin }, { expiresAt });
    if (kept.matchedCount > 0) return { token: held, pass };
    const token = newToken();
    await this.#passes.create({ ...pass, hash: hashOf(token), isEntered: true, expiresAt });
    return { token, pass };
  }

  async renew({ signInId }: ISignIn, { sessionId, port }: IPreviewTarget): Promise<void> {
    const { matchedCount } = await this.#passes.updateMany(
      { session: sessionId, port, signIn: signInId, isEntered: true, expiresAt: { $gt: new Date() } },
      { expiresAt: after(PASS_MS) },
    );
    if (matchedCount === 0) throw new GadgetError("not_found", "This preview has expired. Open it again.");
  }

  /** With `mayLag`, the answer can be a second old. */
  async find(token: string, host: string, mayLag = false): Promise<IPassRecord | undefined> {
    const pass = await (mayLag ? this.#recentlyValid(token) : this.#valid(token));
    return pass && isAt(pass, host) ? pass : undefined;
  }

  /** Calls back once, within 2 s of the pass's end. Returns what ends the watch. */
  whenEnded(token: string, onEnded: () => void): () => void {
    return this.#revocations.watch(token, onEnded);
  }

  async #valid(token: string): Promise<IPassRecord | undefined> {
    const pass = await this.#passes.findOne(live(token, true)).lean();
    return pass && (await this.#stands(pass)) ? pass : undefined;
  }

  #recentlyValid(token: string): Promise<IPassRecord | undefined> {
    return this.#recent.of(token, () => this.#valid(token));
  }

  async #validAmong(tokens: string[]): Promise<Set<string>> {
    const passes = await Promise.all(tokens.map((token) => this.#valid(token)));
    return new Set(tokens.filter((_token, index) => passes[index]));
  }

  async #stands({ user, signIn, session }: IPassRecord): Promise<boolean> {
    const [isSignedIn, active] = await Promise.all([
      this.#accounts.isSignedIn({ userId: user, signInId: signIn }),
      this.#sessions.ownActive(user, session).catch((error) => {
        if (!(error instanceof GadgetError)) throw error;
      }),
    ]);
    return isSignedIn && active !== undefined;
  }
}

function live(token: string, isEntered: boolean): { hash: string; isEntered: boolean; expiresAt: { $gt: Date } } {
  return { hash: hashOf(token), isEntered, expiresAt: { $gt: new Date() } };
}

function isAt({ origin }: IPassRecord, host: string): boolean {
  return new URL(origin).hostname === host;
}

function after(ms: number): Date {
  return new Date(Date.now() + ms);
}

function newToken(): string {
  return randomBytes(32).toString("base64url");
}

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
