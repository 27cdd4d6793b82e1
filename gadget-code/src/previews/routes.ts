import { GadgetError } from "@gadget/api";
import type { Request } from "express";
import type { Accounts } from "../accounts/accounts.ts";
import { tokenOf } from "../accounts/credentials.ts";
import type { ISignIn } from "../accounts/sign-in-tokens.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { ideOriginOf, previewOriginFor } from "../deployment/preview-hosts.ts";
import type { Handlers } from "../http/handlers.ts";
import { ENTRY_PATH } from "./gateway.ts";
import type { Passes } from "./passes.ts";

export function previewRoutes(
  passes: Passes,
  sessions: ChatSessions,
  accounts: Accounts,
): Handlers<"openPreview" | "renewPreview"> {
  async function ownersSignIn(request: Request, userId: string, sessionId: string): Promise<ISignIn> {
    await sessions.ownActive(userId, sessionId);
    const signIn = await accounts.signInOf(tokenOf(request.headers) ?? "");
    if (signIn) return signIn;
    throw new GadgetError("forbidden", "An API token cannot open a preview. Sign in, and open it from the IDE.");
  }

  return {
    async openPreview({ user, id, body: { port, path }, request }) {
      const signIn = await ownersSignIn(request, user._id, id);
      const target = { sessionId: id, port };
      const origin = previewOriginFor(request, target);
      const token = await passes.issue(signIn, target, { origin, ideOrigin: ideOriginOf(request) });
      return { url: `${origin}${ENTRY_PATH}?${new URLSearchParams({ token, path })}` };
    },

    async renewPreview({ user, id, body: { port }, request }) {
      await passes.renew(await ownersSignIn(request, user._id, id), { sessionId: id, port });
    },
  };
}
