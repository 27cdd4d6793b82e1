import type { Accounts } from "../accounts/accounts.ts";
import { notSignedIn, tokenOf } from "../accounts/credentials.ts";
import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import type { Links } from "./links.ts";

type Names = "listChannels" | "createPairingCode" | "updateChannelLink" | "deleteChannelLink";

export function channelRoutes(links: Links, accounts: Accounts): Handlers<Names> {
  return {
    listChannels: async ({ user }) => wholeList(await links.listChannels(user._id)),
    async createPairingCode({ user, id, request }) {
      const created = await links.createCode(user._id, id);
      // A code made while a new password was ending the links would otherwise outlive it.
      if (await accounts.authenticate(tokenOf(request.headers) ?? "")) return created;
      throw notSignedIn();
    },
    updateChannelLink: ({ user, id, body }) => links.update(user._id, id, body),
    deleteChannelLink: ({ user, id }) => links.remove(user._id, id),
  };
}
