import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import type { AddressInfo, Server, Socket } from "node:net";
import { dirname, join } from "node:path";
import type { Duplex } from "node:stream";
import { GadgetError } from "@gadget/api";
import type { IPrograms } from "./bubblewrap.ts";
import { openLocalPorts } from "./network/gate.ts";
import { connectToLoopback, serveInbound } from "./network/inbound.ts";
import { createProxy, type IProxyOptions } from "./network/proxy.ts";
import type { ICheckoutPlace } from "./sandbox-api.ts";
import { type ISandboxProcess, startSandboxProcess } from "./sandbox-process.ts";
import { type StartShell, serveShells } from "./sandbox-shells.ts";
import { readMachineSettings } from "./settings/machine-settings.ts";
import { type ISandboxSettings, sandboxSettings } from "./settings/sandbox-settings.ts";
import { quoteForBash } from "./variables.ts";
import { planMounts } from "./view/mounts.ts";
import { findTerminalHost } from "./view/terminal-host.ts";

export interface ISandboxRequest {
  programs: IPrograms;
  workspace: string;
  place: ICheckoutPlace;
  isReadOnly: boolean;
  network: Omit<IProxyOptions, "registries" | "login">;
}

export interface ISandbox extends Omit<ISandboxProcess, "listeners" | "send" | "ended"> {
  startShell: StartShell;
  connect(port: number): Promise<Duplex>;
  /** Applies the newest network rights. False when only a new sandbox can have them. */
  followRights(): boolean;
}

export async function startSandbox(request: ISandboxRequest): Promise<ISandbox> {
  const { programs, workspace, place, isReadOnly, network } = request;
  const cache = join(workspace, ".gadget", "caches", place.projectId);
  const mirror = join(workspace, ".gadget", "mirrors", `${place.projectId}.git`);
  // Commands must still run on a full disk, since that is how space is freed.
  const folders = Promise.allSettled([cache, place.outputDir].map((path) => mkdir(path, { recursive: true })));
  const [machine] = await Promise.all([readMachineSettings(process.env), folders]);
  const { home, registries } = machine;

  const hasOwnNetwork = network.rights().network !== "host";
  const localTargets = hasOwnNetwork ? openLocalPorts(network.rights(), registries) : [];
  const own = [place.root, cache];
  const host = findTerminalHost();
  const forTerminals = host ? [host.program, ...host.libraries] : [];
  const mounts = planMounts({
    env: process.env,
    home,
    workspace,
    settingPaths: machine.paths,
    readable: [mirror, place.outputDir, ...(isReadOnly ? own : forTerminals)],
    writable: isReadOnly ? [] : own,
  });
  const ports = [...localTargets.map(({ port }) => port), 0, 0, 0];
  const sandbox = await startSandboxProcess({ programs, mounts, hasOwnNetwork, ports });
  const [shellListener, proxyListener, inboundListener] = sandbox.listeners.slice(-3) as [Server, Server, Server];

  // On the machine's network, its other users can reach the proxy too.
  const login = hasOwnNetwork ? undefined : `sandbox:${randomUUID()}`;
  const proxy = createProxy({ ...network, registries, login });
  const proxyUrl = new URL(`http://${login ?? ""}@127.0.0.1:${(proxyListener.address() as AddressInfo).port}`);
  proxyListener.on("connection", (client) => proxy.accept(halfOpen(client)));
  const forwarders = new Map<number, Server | undefined>();
  for (const [index, target] of localTargets.entries()) {
    const listener = sandbox.listeners[index]?.on("connection", (client) => proxy.forward(halfOpen(client), target));
    forwarders.set(target.port, listener);
  }

  const usesProxy = hasOwnNetwork || !machine.proxyEnv;
  sandbox.send(setUpScript(sandboxSettings({ machine, cache, isReadOnly, proxy: usesProxy ? proxyUrl : undefined })));
  sandbox.send(`cd ${quoteForBash(place.root)} || exit`);

  function followRights(): boolean {
    const rights = network.rights();
    if (hasOwnNetwork !== (rights.network !== "host")) return false;
    proxy.review();
    const wanted = hasOwnNetwork ? openLocalPorts(rights, registries).map(({ port }) => port) : [];
    for (const [port, listener] of forwarders) {
      if (wanted.includes(port)) continue;
      listener?.close();
      forwarders.delete(port);
    }
    return wanted.every((port) => forwarders.has(port));
  }

  const startShell = serveShells(sandbox, shellListener, programs);
  const connectInside = serveInbound(inboundListener, startShell);

  async function connect(port: number): Promise<Duplex> {
    if (sandbox.listeners.some((listener) => (listener.address() as AddressInfo | null)?.port === port)) {
      throw new GadgetError("forbidden", `Port ${port} is the sandbox's own. Give the port of a server of yours.`);
    }
    return hasOwnNetwork ? connectInside(port) : connectToLoopback(port);
  }

  return { ...sandbox, startShell, connect, followRights };
}

/** A client may finish sending, and still wait for its answer. */
function halfOpen(client: Socket): Socket {
  client.allowHalfOpen = true;
  return client;
}

function setUpScript({ env, files }: ISandboxSettings): string {
  const variables = Object.entries(env).map(([name, value = ""]) => quoteForBash(`${name}=${value}`));
  return [
    `export ${variables.join(" ")}`,
    `mkdir -p ${Object.keys(files).map(dirname).map(quoteForBash).join(" ")}`,
    ...Object.entries(files).map(([path, text]) => `printf %s ${quoteForBash(text)} >${quoteForBash(path)}`),
  ].join("\n");
}
