import { jwtVerify, SignJWT } from "jose";

export const SIGN_IN_SECONDS = 30 * 24 * 60 * 60;

export interface ISignIn {
  userId: string;
  signInId: string;
}

export function signToken(key: Uint8Array, { userId, signInId }: ISignIn): Promise<string> {
  return new SignJWT()
    .setProtectedHeader({ alg: "HS256" })
    .setSubject(userId)
    .setJti(signInId)
    .setExpirationTime(`${SIGN_IN_SECONDS}s`)
    .sign(key);
}

/** Checks the signature and the expiry. Whether the token was revoked is for the database to say. */
export async function readToken(key: Uint8Array, token: string): Promise<ISignIn | undefined> {
  const verified = await jwtVerify(token.trim(), key, { algorithms: ["HS256"] }).catch(() => undefined);
  const { sub: userId, jti: signInId } = verified?.payload ?? {};
  return userId && signInId ? { userId, signInId } : undefined;
}
