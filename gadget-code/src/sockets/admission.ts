import type { Logger } from "pino";
import type { Namespace, Socket } from "socket.io";
import type { Accounts } from "../accounts/accounts.ts";
import { notSignedIn, tokenOf } from "../accounts/credentials.ts";
import type { RequestRates } from "../accounts/rates.ts";
import { refuseForeignPage } from "../http/origin.ts";
import { refusalOf } from "./answer.ts";

export interface IAdmissionParts {
  accounts: Accounts;
  requestRates: RequestRates;
  logger: Logger;
}

/** An admitted socket's `data`. */
export interface IClient {
  token: string;
  userId: string;
}

/** Lets signed-in people into a namespace, for as long as their token holds. */
export function admitClients(namespace: Namespace, { accounts, requestRates, logger }: IAdmissionParts): void {
  async function admit({ request, handshake }: Socket): Promise<IClient> {
    refuseForeignPage(request);
    const token = typeof handshake.auth.token === "string" ? handshake.auth.token : tokenOf(request.headers);
    const user = token ? await accounts.authenticate(token) : undefined;
    await requestRates.take(user?._id, handshake.address);
    if (!token || !user) throw notSignedIn();
    return { token, userId: user._id };
  }

  namespace.use((socket, next) => {
    admit(socket).then(
      (client) => {
        socket.data = client;
        next();
      },
      (error) => next(refusalOf(error, logger)),
    );
  });

  // The transport is closed, not the socket, so that a client tries again and learns why from the refusal.
  namespace.on("connection", (socket) => {
    socket.once(
      "disconnect",
      accounts.whenRevoked(socket.data.token, () => socket.conn.close()),
    );
  });
}

/** For a message that reads or changes anything, which does not wait for a revocation to be noticed. */
export async function currentUserOf({ data }: { data: IClient }, accounts: Accounts): Promise<string> {
  if (await accounts.authenticate(data.token)) return data.userId;
  throw notSignedIn();
}
