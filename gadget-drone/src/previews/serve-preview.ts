import { finished } from "node:stream";
import { GadgetError, type Isolation, isLiveState } from "@gadget/api";
import type { ActionRunner } from "../actions/action-runner.ts";
import type { StreamHandlers } from "../link/streams.ts";
import { matchesHost } from "../sandbox/network/addresses.ts";
import type { OpenCheckouts } from "../work/open-checkouts.ts";
import { UNWATCHED } from "../work/request-handlers.ts";

/** Joins a stream to a server of the checkout's, byte for byte. The service speaks the HTTP. */
export function servePreview(checkouts: OpenCheckouts, isolation: Isolation): StreamHandlers["preview"] {
  return async ({ checkout: spec, permissions, port }, stream) => {
    const { commands, actions } = await checkouts.open(spec, UNWATCHED);
    // On the machine's own network, a port may as well be its database's, or the web service's.
    if (isolation !== "sandbox" || permissions.network === "host") {
      const isListed = permissions.listedHosts.some((host) => matchesHost(host, { host: "localhost", port }));
      const isFair = isListed || (await portsOf(actions)).includes(port);
      if (spec.gitAccess.isGuest || !isFair) throw notTheCheckouts(port);
    }
    const server = await commands.connect(port);
    stream.pipe(server).pipe(stream);
    finished(stream, (error) => error && server.destroy());
    finished(server, (error) => error && stream.destroy());
  };
}

/** The checkout's own `PORT`, and those on which its live services said that they listen. */
async function portsOf(actions: ActionRunner): Promise<number[]> {
  const { port, items } = await actions.list();
  return [port, ...items.flatMap((action) => (isLiveState(action.state) && action.port) || [])];
}

function notTheCheckouts(port: number): GadgetError {
  return new GadgetError(
    "forbidden",
    `This checkout shares its drone's network, where port ${port} may be another program's. ` +
      `Start the server from Actions, or list localhost:${port} among the project's hosts.`,
  );
}
