// Order matters: a name is resolved only once it is allowed, since a look-up can carry data out, and the connection
// goes to the very addresses that were checked, since a second look-up may answer differently.
import { isIP } from "node:net";
import { GadgetError } from "@gadget/api";
import type { ICommandRights } from "../sandbox-api.ts";
import { type ITarget, isLocalhost, isPublicAddress, labelOf, matchesHost, targetOf } from "./addresses.ts";
import type { IOutside } from "./outside.ts";
import { WELL_KNOWN_REGISTRIES } from "./registries.ts";

export type NetworkRights = Pick<ICommandRights, "network" | "listedHosts" | "approvedHosts">;
export type Route = { kind: "direct"; addresses: string[] } | { kind: "upstream"; proxy: URL };

export interface IGate {
  rights(): NetworkRights;
  /** Those that the machine's settings name. */
  registries: ITarget[];
  /** Resolves to a refusal, or to undefined when the host is allowed. */
  ask(host: string): Promise<string | undefined>;
  outside: IOutside;
}

/** Throws a "forbidden" error, written for the model, when the target is closed. */
export async function findRoute(gate: IGate, target: ITarget, scheme: "http" | "https"): Promise<Route> {
  const { outside } = gate;
  const { host } = target;
  const isUnrestricted = isOpenAtAnyAddress(gate, target);
  if (!isUnrestricted) await requireApproval(gate, target);

  const proxy = outside.upstreamFor(target, scheme);
  if (proxy && isUnrestricted) return { kind: "upstream", proxy };
  const addresses = isIP(host)
    ? [host]
    : await outside.resolve(host).catch((error: unknown) => {
        // Behind a proxy, a machine often cannot resolve public names itself.
        if (proxy) return [];
        throw error;
      });
  if (!isUnrestricted) requirePublic(outside, target, addresses);
  return proxy ? { kind: "upstream", proxy } : { kind: "direct", addresses };
}

/** Whether a connection that was once allowed would still be, without a question. */
export function isStillOpen(gate: IGate, target: ITarget): boolean {
  const { network, approvedHosts } = gate.rights();
  if (isOpenAtAnyAddress(gate, target)) return true;
  return network === "ask" && approvedHosts.some((pattern) => isApprovedBy(pattern, target));
}

/** The machine's own ports that are open, one target a port. They appear on the sandbox's localhost. */
export function openLocalPorts({ listedHosts }: NetworkRights, registries: ITarget[]): ITarget[] {
  const listed = listedHosts.flatMap((pattern) => (/:\d+$/.test(pattern) && targetOf(`http://${pattern}`)) || []);
  // Without capabilities, nothing inside can listen on a lower port.
  const local = [...registries, ...listed].filter(({ host, port }) => isLocalhost(host) && port >= 1024);
  return [...new Map(local.map((target) => [target.port, target])).values()];
}

/** A card leaves out the port only when it is the web's, so its answer covers no other. */
function isApprovedBy(pattern: string, target: ITarget): boolean {
  return (
    matchesHost(pattern, target) && (/:\d+$/.test(pattern) || labelOf(target) === labelOf({ ...target, port: 443 }))
  );
}

function isOpenAtAnyAddress({ rights, registries }: IGate, target: ITarget): boolean {
  const { network, listedHosts } = rights();
  if (network !== "ask") return network === "host";
  const isRegistry = ({ host, port }: ITarget): boolean => host === target.host && port === target.port;
  return (
    WELL_KNOWN_REGISTRIES.some(isRegistry) ||
    registries.some(isRegistry) ||
    listedHosts.some((pattern) => matchesHost(pattern, target))
  );
}

async function requireApproval(gate: IGate, target: ITarget): Promise<void> {
  if (gate.rights().network === "none") {
    throw refuse(target, 'This project\'s network policy is "none". Its owner can change that in its settings.');
  }
  // No answer could open these, so nobody is asked.
  if (isIP(target.host)) requirePublic(gate.outside, target, [target.host]);
  if (isLocalhost(target.host)) requirePublic(gate.outside, target, ["127.0.0.1"]);
  if (isStillOpen(gate, target)) return;
  const refusal = await gate.ask(labelOf(target));
  if (refusal !== undefined) throw refuse(target, refusal);
}

function requirePublic(outside: IOutside, target: ITarget, addresses: string[]): void {
  const own = outside.ownAddresses();
  if (addresses.every((address) => isPublicAddress(address, own))) return;
  throw refuse(target, "It is a private address. The project's owner can list it in the project's settings.");
}

function refuse(target: ITarget, reason: string): GadgetError {
  return new GadgetError("forbidden", `The sandbox refused a connection to ${labelOf(target)}. ${reason}`);
}
