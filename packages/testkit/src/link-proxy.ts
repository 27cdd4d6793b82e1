import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** "deaf" delivers what the client sends and loses the answers, which is what makes a sender repeat itself. */
export type LinkState = "up" | "down" | "deaf";

export interface ILinkProxy {
  url: string;
  /** Any change breaks the open connections, except one to "deaf". */
  setState(state: LinkState): void;
  /** Sends new connections to another port, as a load balancer does when a node is lost. */
  setTarget(port: number): void;
  close(): void;
}

/** A network link on loopback that a test can break. */
export async function startLinkProxy(port: number): Promise<ILinkProxy> {
  const clients = new Set<Socket>();
  let state: LinkState = "up";
  let target = port;

  const server = createServer({ noDelay: true }, (client) => {
    if (state === "down") return void client.destroy();
    const upstream = connect({ port: target, host: "127.0.0.1", noDelay: true });
    clients.add(client);
    client.pipe(upstream);
    upstream.on("data", (chunk) => state === "deaf" || client.write(chunk));
    upstream.on("error", () => client.destroy()).on("close", () => client.end());
    client
      .on("error", () => undefined)
      .on("close", () => {
        clients.delete(client);
        upstream.destroy();
      });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const breakAll = (): void => {
    for (const client of clients) client.destroy();
  };
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    setState(next) {
      if (next !== "deaf" && next !== state) breakAll();
      state = next;
    },
    setTarget(next) {
      target = next;
    },
    close() {
      server.close();
      breakAll();
    },
  };
}
