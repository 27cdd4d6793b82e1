import { lookup } from "node:dns/promises";
import type { IncomingMessage } from "node:http";
import { BlockList, isIP, isIPv6 } from "node:net";
import { TLSSocket } from "node:tls";
import { GadgetError } from "@gadget/api";
import type { IConfig } from "../config.ts";
import { defaultSslFolder } from "../invocation.ts";
import { type ICertificate, loadCertificate } from "./certificate.ts";
import type { IPreviewDomain } from "./settings.ts";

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
  previewDomain?: IPreviewDomain;
}

/** Browsers resolve the names under it themselves, count each as a site of its own, and trust it as they do HTTPS. */
export const LOCAL_DOMAIN = "localhost";
const PORTS = { http: 3080, https: 3443 };
const EVERY_INTERFACE = new Set(["0.0.0.0", "::"]);

export async function resolveExposure(flags: IListenFlags, config: IConfig): Promise<IExposure> {
  const { host, tls, behindProxy = false, port = tls ? PORTS.https : PORTS.http } = flags;
  if (!tls && !behindProxy) await requireLoopback(host);
  const { publicUrl, allowedHosts, previewDomain, sslDir = defaultSslFolder(config.home) } = config;
  const url = publicUrl ? new URL(publicUrl) : undefined;
  const names = [...allowedHosts, ...(url ? [url.hostname] : []), ...(EVERY_INTERFACE.has(host) ? [] : [host])].map(
    bareName,
  );
  const wildcard = wildcardOf(previewDomain);
  const certificate = tls ? await loadCertificate(sslDir, wildcard ? [...names, wildcard] : names) : undefined;
  if (wildcard && !behindProxy) requireCertificateFor(wildcard, certificate, sslDir);
  const basePath = url?.pathname.replace(/\/$/, "") ?? "";
  return { host, port, certificate, isBehindProxy: behindProxy, publicUrl, basePath, names, previewDomain };
}

/** Undefined under localhost, whose names need neither DNS nor a certificate. */
export function wildcardOf(domain: IPreviewDomain | undefined): string | undefined {
  return domain && domain.name !== LOCAL_DOMAIN ? `*.${domain.name}` : undefined;
}

/** Whether the client speaks HTTPS. Unlike Express's `request.secure`, it also knows a WebSocket's handshake. */
export function isSecure({ socket, headers }: IncomingMessage, { isBehindProxy, publicUrl }: IExposure): boolean {
  const forwarded = isBehindProxy ? (headers["x-forwarded-proto"] ?? publicUrl) : undefined;
  return socket instanceof TLSSocket || String(forwarded).startsWith("https");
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

function requireCertificateFor(wildcard: string, certificate: ICertificate | undefined, folder: string): void {
  if (certificate?.leaf.checkHost(wildcard.replace("*", "any"))) return;
  throw new GadgetError(
    "invalid",
    certificate
      ? `The certificate in ${folder} does not cover ${wildcard}, which GADGET_PREVIEW_DOMAIN needs. ` +
          "Put one there that does, or empty the folder to have a new one generated."
      : "GADGET_PREVIEW_DOMAIN needs HTTPS, for the previews' cookies. Add --tls or --behind-proxy, or unset it.",
  );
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
