import { joinCommandFor } from "../deployment/join-command.ts";
import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import type { IServices } from "../services.ts";
import { clearTokenCookie, setTokenCookie, tokenOf } from "./credentials.ts";

export function accountRoutes({
  accounts,
}: IServices): Handlers<
  | "getAuthStatus"
  | "createOwner"
  | "signIn"
  | "signOut"
  | "listTokens"
  | "createApiToken"
  | "revokeToken"
  | "createDroneToken"
> {
  return {
    async getAuthStatus({ user }) {
      return { user: user ?? null, needsOwner: !user && (await accounts.needsOwner()) };
    },

    async createOwner({ body: { setupToken, ...owner }, request, response }) {
      const signedIn = await accounts.createOwner(setupToken, owner);
      setTokenCookie(request, response, signedIn.token);
      return signedIn;
    },

    async signIn({ body, request, response }) {
      const signedIn = await accounts.signIn(body.email, body.password);
      setTokenCookie(request, response, signedIn.token);
      return signedIn;
    },

    async signOut({ request, response }) {
      await accounts.signOut(tokenOf(request.headers) ?? "");
      clearTokenCookie(request, response);
    },

    listTokens: async ({ user }) => wholeList(await accounts.tokens.list(user._id)),

    createApiToken: ({ user, body }) => accounts.tokens.create(user._id, "api", body.name),

    revokeToken: ({ user, id }) => accounts.tokens.revoke(user._id, id),

    async createDroneToken({ user, request }) {
      const { token } = await accounts.tokens.create(user._id, "drone", "Drone");
      return { token, joinCommand: joinCommandFor(request, token) };
    },
  };
}
