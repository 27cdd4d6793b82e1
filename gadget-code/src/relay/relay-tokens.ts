import { createHmac, timingSafeEqual } from "node:crypto";
import { GadgetError } from "@gadget/api";
import type { IPayer } from "../usage/payer.ts";

export interface IGrantedLease {
  turnId: string;
  sessionId: string;
  epoch: number;
  /** The shared drone that a guest's turn is on. */
  hostDroneId?: string;
}

/** It holds all that the ledger needs, so counting a call reads nothing. */
export type IRelayGrant = IGrantedLease & IPayer;

/**
 * A token is its grant, signed. It has no expiry of its own: the relay honours it only while its lease holds. It is no
 * JWT, since one is checked on the thread pool, and a trip there takes longer than the rest of a relayed call's checks.
 */
export class RelayTokens {
  constructor(private readonly key: Uint8Array) {}

  issue(grant: IRelayGrant): string {
    return this.#signed(Buffer.from(JSON.stringify(grant)).toString("base64url"));
  }

  read(token: string): IRelayGrant {
    const [grant = ""] = token.split(".", 1);
    const [given, expected] = [Buffer.from(token), Buffer.from(this.#signed(grant))];
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
      throw new GadgetError("unauthenticated", "The relay token is not valid.");
    }
    return JSON.parse(Buffer.from(grant, "base64url").toString());
  }

  #signed(grant: string): string {
    return `${grant}.${createHmac("sha256", this.key).update(grant).digest("base64url")}`;
  }
}
