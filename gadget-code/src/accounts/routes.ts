import type { Handlers } from "../http/handlers.ts";
import { commandFor, quoteForShell } from "../invocation.ts";
import type { IServices } from "../services.ts";
import { clearTokenCookie, setTokenCookie, tokenOf } from "./credentials.ts";

export function accountRoutes({
  accounts,
}: IServices): Handlers<"getAuthStatus" | "createOwner" | "signIn" | "signOut" | "createDroneToken"> {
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

    async createDroneToken({ user, request }) {
      const token = await accounts.createDroneToken(user._id);
      const server = quoteForShell(`${request.protocol}://${request.host}`);
      const command = `${commandFor("gadget-drone")} --server ${server} --workspace ~/gadget-drone`;
      return { token, joinCommand: `GADGET_DRONE_TOKEN=${token} ${command}` };
    },
  };
}
