import type { IPermissions } from "@gadget/api";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";

/** A guest cannot open the network that another person's machine is on: neither all of it, nor a listed private host. */
export function permissionsOf(
  project: IPermissions,
  session: Pick<IChatSessionRecord, "approvedHosts">,
  isGuest: boolean,
): IPermissions {
  const { network, listedHosts, approvedHosts, allowedCommands } = project;
  return {
    network: isGuest && network === "host" ? "ask" : network,
    listedHosts: isGuest ? [] : listedHosts,
    approvedHosts: [...approvedHosts, ...session.approvedHosts, ...(isGuest ? listedHosts : [])],
    allowedCommands,
  };
}
