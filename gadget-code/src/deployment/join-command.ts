import { isIP } from "node:net";
import type { Request } from "express";
import { quoteForShell } from "../invocation.ts";
import type { ICertificate } from "./certificate.ts";
import { bareName, type IExposure, pinOf } from "./exposure.ts";
import { serverUrlOf } from "./server-url.ts";

/** The same trust as the drone's own: this one certificate, at whatever address. */
const PINNED_TLS =
  '(c=>({ca:""+c,allowPartialTrustChain:true,rejectUnauthorized:true,' +
  'checkServerIdentity:(_,p)=>c.raw.equals(p.raw)?undefined:Error("another certificate")}))' +
  '(new(require("crypto").X509Certificate)(Buffer.from(process.env.GADGET_SERVER_CERTIFICATE,"base64")))';

/** The line that a person pastes on another machine to run a drone there. */
export function joinCommandFor(request: Request, token: string): string {
  const { certificate, isBehindProxy }: IExposure = request.app.locals.exposure;
  const server = serverUrlOf(request);
  // Behind a proxy, a drone sees the proxy's certificate.
  const pin = certificate && !isBehindProxy && !isTrustedAt(server, certificate) ? pinOf(certificate) : undefined;
  const variables = [`GADGET_DRONE_TOKEN=${token}`, ...(pin ? [`GADGET_SERVER_CERTIFICATE=${pin}`] : [])];
  const script = downloadScript(server.startsWith("https:") ? "https" : "http", pin ? PINNED_TLS : "{}");
  return `${variables.join(" ")} node -e ${quoteForShell(script)} ${quoteForShell(server)} --workspace ~/gadget-drone`;
}

function isTrustedAt(server: string, { leaf, needsPin }: ICertificate): boolean {
  const name = bareName(new URL(server).hostname);
  return !needsPin && (isIP(name) ? leaf.checkIP(name) : leaf.checkHost(name)) !== undefined;
}

/** Fetches and runs the drone's installer. It has no single quote or backslash, so that every shell reads it alike. */
function downloadScript(protocol: string, options: string): string {
  return (
    'const fail=e=>{console.error("Cannot download the drone ("+e.message+"). ' +
    'Check that the service runs. If its certificate or address has changed, copy a new command from the IDE.");process.exit(1)};' +
    `require("${protocol}").get(process.argv[1]+"/join/install.js",${options},r=>r.statusCode==200` +
    '?require("stream/consumers").text(r).then(s=>eval(s),fail):fail(Error("HTTP "+r.statusCode))).on("error",fail)'
  );
}
