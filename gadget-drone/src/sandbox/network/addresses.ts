import { isIP } from "node:net";
import { hostPatternSchema } from "@gadget/api";
import ipaddr from "ipaddr.js";

export interface ITarget {
  /** In lower case and without a final dot. An address is in its usual form, without brackets. */
  host: string;
  port: number;
}

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");

/** Undefined unless it is an HTTP(S) URL whose host a project could list. `0x7f.1` and such become plain addresses. */
export function targetOf(url: string): ITarget | undefined {
  const parsed = URL.parse(url);
  if (!parsed || !/^https?:$/.test(parsed.protocol)) return undefined;
  const name = parsed.hostname.replace(/\.$/, "");
  if (name.includes("*") || !hostPatternSchema.safeParse(`${name}:65535`).success) return undefined;
  const port = Number(parsed.port || (parsed.protocol === "https:" ? 443 : 80));
  return port ? { host: name.replace(/^\[|\]$/g, ""), port } : undefined;
}

export function authorityOf({ host, port }: ITarget): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** As a person would list it: without the web's own ports. */
export function labelOf(target: ITarget): string {
  return authorityOf(target).replace(/:(80|443)$/, "");
}

/** `*.example.com` is every name below example.com, and a pattern without a port is every port. */
export function matchesHost(pattern: string, { host, port }: ITarget): boolean {
  const [, wildcard, name, listedPort] = /^(\*\.)?(.*?)(?::(\d+))?$/.exec(pattern) ?? [];
  if (listedPort && Number(listedPort) !== port) return false;
  if (wildcard) return !isIP(host) && host.endsWith(`.${name}`);
  const listed = targetOf(`http://${name}`)?.host;
  return listed === host || (listed !== undefined && isLocalhost(listed) && isLocalhost(host));
}

export function isLocalhost(host: string): boolean {
  return host === "localhost" || host === "127.0.0.1" || host === "::1";
}

/** False for every special range, for an IPv6 address that stands for such an IPv4 one, and for `ownAddresses`. */
export function isPublicAddress(address: string, ownAddresses: string[]): boolean {
  const parsed = unwrap(address);
  if (parsed.range() !== "unicast") return false;
  if (parsed instanceof ipaddr.IPv6 && !parsed.match(GLOBAL_IPV6)) return false;
  return !ownAddresses.some((own) => unwrap(own).toString() === parsed.toString());
}

function unwrap(address: string): ipaddr.IPv4 | ipaddr.IPv6 {
  const parsed = ipaddr.process(address.replace(/%.*/, ""));
  // On an IPv6-only network, every IPv4 host resolves to such a NAT64 address.
  const isTranslated = parsed.toNormalizedString().startsWith("64:ff9b:0:0:0:0:");
  return isTranslated ? ipaddr.fromByteArray(parsed.toByteArray().slice(12)) : parsed;
}
