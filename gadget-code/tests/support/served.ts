import express, { Router } from "express";
import { Server } from "socket.io";
import { vi } from "vitest";
import { resolveExposure } from "../../src/deployment/exposure.ts";
import { NO_OFFERS } from "../../src/providers/offers.ts";
import { startWebApp } from "../../src/web-app.ts";

/**
 * Starts one more web node in this process, and reads from its Express routers and its sockets' listeners what it
 * really serves. `connect(url, namespace)` opens a socket that the node admits.
 */
export async function listServed(services, connect) {
  const spies = {
    init: vi.spyOn(express.application, "init"),
    // Express keeps no record of the path at which it mounted something.
    use: vi.spyOn(Router.prototype, "use"),
    attach: vi.spyOn(Server.prototype, "attach"),
  };
  const exposure = await resolveExposure({ host: "127.0.0.1", port: 0 }, services.config);
  const node = await startWebApp({ ...services, offers: NO_OFFERS, exposure });
  try {
    const mounts = spies.use.mock.calls.flatMap(([path, ...handlers]) =>
      typeof path === "string" && path !== "/" ? handlers.map((handler) => [handler, path]) : [],
    );
    const routes = routesOf(spies.init.mock.contexts[0].router, "", new Map(mounts));
    const messages = [];
    for (const [name, namespace] of spies.attach.mock.contexts[0]._nsps) {
      await connect(node.url, name);
      const [socket] = namespace.sockets.values();
      const heard = socket.eventNames().filter((event) => !["error", "disconnect"].includes(event));
      messages.push(...heard.map((event) => `${name} ${event}`));
    }
    return { routes: [...new Set(routes)], messages };
  } finally {
    for (const spy of Object.values(spies)) spy.mockRestore();
    await node.close();
  }
}

/** What is mounted at a path with no routes of its own answers everything below that path. */
function routesOf(router, prefix, mounts) {
  return router.stack.flatMap(({ route, handle }) => {
    if (route) return Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${prefix}${route.path}`);
    const path = `${prefix}${mounts.get(handle) ?? ""}`;
    const below = handle.stack ? routesOf(handle, path, mounts) : [];
    return below.length === 0 && mounts.has(handle) ? `ALL ${path}/*` : below;
  });
}
