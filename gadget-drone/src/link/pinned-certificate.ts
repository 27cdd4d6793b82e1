import { X509Certificate } from "node:crypto";
import type { ConnectionOptions } from "node:tls";

const NOT_PINNED = "not the pinned certificate";

/** For every connection to the service. A pinned certificate is the only one accepted, at whatever address. */
export function tlsOptionsFor(env: NodeJS.ProcessEnv): ConnectionOptions {
  const pin = env.GADGET_SERVER_CERTIFICATE?.trim();
  // Said outright, so that NODE_TLS_REJECT_UNAUTHORIZED in the environment changes nothing.
  if (!pin) return { rejectUnauthorized: true };
  const pinned = parsePin(pin);
  return {
    rejectUnauthorized: true,
    ca: pinned.toString(),
    // One from a private authority is trusted by itself, without that authority.
    allowPartialTrustChain: true,
    checkServerIdentity: (_host, { raw }) => (pinned.raw.equals(raw) ? undefined : new Error(NOT_PINNED)),
  };
}

/** What to check, when a connection failed for this reason. */
export function adviceFor(cause: string, { ca }: ConnectionOptions): string {
  if (cause.endsWith("response: 400")) {
    return "Check that the service has this name in GADGET_PUBLIC_URL or GADGET_ALLOWED_HOSTS, and that any proxy passes on WebSockets.";
  }
  if (!/certificate/i.test(cause)) return "Check that it runs, and check its address.";
  return ca
    ? "Its certificate has expired or is not the one in GADGET_SERVER_CERTIFICATE. If it has a new one, copy a new command from “Add a drone” in the IDE."
    : "This machine does not trust its certificate. Use the command from “Add a drone” in the IDE, or name its authority's file in NODE_EXTRA_CA_CERTS.";
}

function parsePin(pin: string): X509Certificate {
  try {
    return new X509Certificate(Buffer.from(pin.replace(/-----[A-Z ]+-----/g, ""), "base64"));
  } catch (cause) {
    const advice = "Copy the whole of it from the command that “Add a drone” in the IDE gives.";
    throw new Error(`GADGET_SERVER_CERTIFICATE is not a certificate. ${advice}`, { cause });
  }
}
