import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type OutgoingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { API_PREFIX, messageOf, routes } from "@gadget/api";
import { DEMO_PROMPT } from "./demo-script.ts";
import type { Defer, IDemoStack } from "./demo-stack.ts";

/** Returns a link that signs the browser in, starts the turn in a new chat session, and leads there. */
export async function serveDemoLink(demo: IDemoStack, defer: Defer): Promise<string> {
  // Whoever has the link is signed in, and other users of this machine can reach the port.
  const path = `/${randomBytes(12).toString("hex")}`;
  const server = createServer(async (request, response) => {
    response.setHeader("content-type", "text/plain; charset=utf-8").setHeader("cache-control", "no-store");
    try {
      if (request.method === "GET" && request.url === path) response.writeHead(303, await beginVisit(demo)).end();
      else response.writeHead(404).end("Open the whole link that `pnpm demo` printed.");
    } catch (error) {
      response.writeHead(502).end(`The demo could not start its turn. ${messageOf(error)}`);
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  defer(async () => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
}

/** A browser shares a host's cookies between its ports, so the service's cookie can be handed over from here. */
async function beginVisit({ url, credentials, api, newSession }: IDemoStack): Promise<OutgoingHttpHeaders> {
  const signedIn = await fetch(`${url}${API_PREFIX}${routes.signIn.path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(credentials),
  });
  if (!signedIn.ok) throw new Error(`Signing in gave status ${signedIn.status}.`);
  const session = await api.createChatSession({ body: newSession });
  await api.createTurn({ id: session._id, body: { prompt: DEMO_PROMPT } });
  return {
    "set-cookie": signedIn.headers.getSetCookie(),
    location: `${url}/projects/${session.project}/chat-session/${session._id}`,
  };
}
