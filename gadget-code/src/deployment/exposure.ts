import { lookup } from "node:dns/promises";
import { BlockList, isIP, isIPv6 } from "node:net";
import { GadgetError } from "@gadget/api";
import type { IConfig } from "../config.ts";
import { defaultSslFolder } from "../invocation.ts";
import { type ICertificate, loadCertificate } from "./certificate.ts";

export interface IListenFlags {
  host: string;
  port?: number;
  tls?: boolean;
  behindProxy?: boolean;
}

/** How people and drones reach the service. */
export interface IExposure {
  host: string;
  port: number;
  certificate?: ICertificate;
  isBehindProxy: boolean;
  /** With no trailing slash. */
  publicUrl?: string;
  /** The public URL's path: "/tools/ide", or "". */
  basePath: string;
  /** The names and addresses that it was told it has. */
  names: string[];
}

const PORTS = { http: 3080, https: 3443 };
const EVERY_INTERFACE = new Set(["0.0.0.0", "::"]);

export async function resolveExposure(flags: IListenFlags, config: IConfig): Promise<IExposure> {
  const { host, tls, behindProxy = false, port = tls ? PORTS.https : PORTS.http } = flags;
  if (!tls && !behindProxy) await requireLoopback(host);
  const { publicUrl, allowedHosts, sslDir = defaultSslFolder(config.home) } = config;
  const url = publicUrl ? new URL(publicUrl) : undefined;
  const names = [...allowedHosts, ...(url ? [url.hostname] : []), ...(EVERY_INTERFACE.has(host) ? [] : [host])].map(
    bareName,
  );
  const certificate = tls ? await loadCertificate(sslDir, names) : undefined;
  const basePath = url?.pathname.replace(/\/$/, "") ?? "";
  return { host, port, certificate, isBehindProxy: behindProxy, publicUrl, basePath, names };
}

/** Where a program on this machine reaches it. */
export function localUrlOf({ host, certificate }: IExposure, port: number): string {
  const name = EVERY_INTERFACE.has(host) ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  return `${certificate ? "https" : "http"}://${name}:${port}`;
}

/** The value of GADGET_SERVER_CERTIFICATE with which a drone accepts this certificate and no other. */
export function pinOf({ leaf }: ICertificate): string {
  return leaf.raw.toString("base64");
}

/** In lower case, without an IPv6 address's brackets or a name's final dot. */
export function bareName(hostname: string): string {
  return hostname.toLowerCase().replace(/^\[|\]$|\.$/g, "");
}

export function isLoopbackAddress(address: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  return isIP(address) !== 0 && loopback.check(address, isIPv6(address) ? "ipv6" : "ipv4");
}

async function requireLoopback(host: string): Promise<void> {
  // A name that does not resolve gets its own message when the service tries to listen.
  const found = await lookup(host).catch(() => undefined);
  if (!found || isLoopbackAddress(found.address)) return;
  throw new GadgetError(
    "invalid",
    `On ${host}, passwords and code would cross the network unencrypted. ` +
      "Add --tls, or --behind-proxy if a proxy in front of the service does HTTPS.",
  );
}
