import type { ISignedIn } from "@gadget/api";
import type { Request, Response } from "express";
import { joinCommandFor } from "../deployment/join-command.ts";
import type { Handlers } from "../http/handlers.ts";
import { noteForAudit } from "../http/route-audit.ts";
import { wholeList } from "../paging.ts";
import type { IServices } from "../services.ts";
import { clearTokenCookie, notSignedIn, setTokenCookie, tokenOf } from "./credentials.ts";
import type { NewToken } from "./tokens.ts";

type AccountRoute = "getAuthStatus" | "createOwner" | "signIn" | "signOut";
type TokenRoute = "listTokens" | "createApiToken" | "createDroneToken" | "revokeToken";

/** Guesses at the setup link are counted like guesses at one account's password. No email looks like this. */
const SETUP_ACCOUNT = "setup";

export function accountRoutes({ accounts, signInAttempts }: IServices): Handlers<AccountRoute | TokenRoute> {
  /** A token made while a new password was revoking the others would otherwise be missed, and outlive it. */
  async function confirm(created: NewToken, request: Request): Promise<NewToken> {
    if (await accounts.authenticate(tokenOf(request.headers) ?? "")) return created;
    await accounts.tokens.revokeItself(created.token);
    throw notSignedIn();
  }

  return {
    async getAuthStatus({ user }) {
      return { user: user ?? null, needsOwner: !user && (await accounts.needsOwner()) };
    },

    async createOwner({ body: { setupToken, ...owner }, request, response }) {
      noteForAudit(response, { details: {} });
      const attempt = (): Promise<ISignedIn> => accounts.createOwner(setupToken, owner);
      return welcome(await signInAttempts.run(SETUP_ACCOUNT, request.ip, attempt), request, response);
    },

    async signIn({ body: { email, password }, request, response }) {
      // What names no account is not recorded, because it may be a password typed into the wrong field.
      noteForAudit(response, { resource: (await accounts.hasEmail(email)) ? email : null, details: {} });
      const attempt = (): Promise<ISignedIn> => accounts.signIn(email, password);
      return welcome(await signInAttempts.run(email, request.ip, attempt), request, response);
    },

    async signOut({ request, response }) {
      await accounts.signOut(tokenOf(request.headers) ?? "");
      clearTokenCookie(request, response);
    },

    listTokens: async ({ user }) => wholeList(await accounts.tokens.list(user._id)),

    async createApiToken({ user, body, request }) {
      return confirm(await accounts.tokens.create(user._id, "api", body.name), request);
    },

    async createDroneToken({ user, request, response }) {
      const { _id, token } = await accounts.tokens.create(user._id, "drone", "Drone");
      noteForAudit(response, { resource: _id });
      return { token, joinCommand: joinCommandFor(request, token) };
    },

    revokeToken: ({ user, id }) => accounts.tokens.revoke(user._id, id),
  };
}

function welcome(signedIn: ISignedIn, request: Request, response: Response): ISignedIn {
  setTokenCookie(request, response, signedIn.token);
  noteForAudit(response, { actor: signedIn.user.email, resource: signedIn.user.email });
  return signedIn;
}
