import { webcrypto } from "node:crypto";
import { GadgetError, type IModelChoice } from "@gadget/api";
import { jwtVerify, SignJWT } from "jose";

export interface IRelayGrant extends IModelChoice {
  turnId: string;
  sessionId: string;
  userId: string;
  epoch: number;
  /** The shared drone that a guest's turn is on. */
  hostDroneId?: string;
}

/** A token has no expiry of its own: the relay honours it only while its lease holds. */
export class RelayTokens {
  readonly #key: Promise<webcrypto.CryptoKey>;

  constructor(key: Uint8Array) {
    this.#key = webcrypto.subtle.importKey("raw", key, { name: "HMAC", hash: "SHA-256" }, false, ["sign", "verify"]);
  }

  async issue(grant: IRelayGrant): Promise<string> {
    return new SignJWT({ ...grant }).setProtectedHeader({ alg: "HS256" }).sign(await this.#key);
  }

  async read(token: string): Promise<IRelayGrant> {
    try {
      return (await jwtVerify<IRelayGrant>(token, await this.#key, { algorithms: ["HS256"] })).payload;
    } catch {
      throw new GadgetError("unauthenticated", "The relay token is not valid.");
    }
  }
}
