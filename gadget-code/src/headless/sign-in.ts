// The address and the token that a person gave, and what to tell them when either does not work.
import { GadgetError, messageOf } from "@gadget/api";

const NEW_TOKEN = "Make one in the IDE's settings, or with: gadget-code token add EMAIL NAME";
const IDE_ADDRESS = "Give --server the address at which you open the IDE, with any path prefix.";

const ADVICE: [code: RegExp, advice: string][] = [
  [/ALTNAME/, "Give --server a name that is in its certificate."],
  [/EXPIRED|NOT_YET_VALID/, "Renew its certificate, or check this machine's clock."],
  [
    /CERT|UNABLE_TO_VERIFY/,
    "This machine does not trust its certificate. Get a copy of the service's cert.pem, or of its authority's, " +
      "and name that file in NODE_EXTRA_CA_CERTS.",
  ],
  [/^ERR_SSL/, "If it does not serve HTTPS, begin its address with http://."],
  [/UND_ERR_SOCKET|ECONNRESET/, "If it serves HTTPS, begin its address with https://."],
];

/** With no trailing slash. */
export function parseServerUrl(typed: string): string {
  const url = URL.parse(typed.includes("://") ? typed.trim() : `http://${typed.trim()}`);
  if (url?.protocol === "http:" || url?.protocol === "https:") {
    return url.origin + url.pathname.replace(/(?:\/api\/v1)?\/*$/, "");
  }
  throw new GadgetError("invalid", `“${typed}” is not an http or https address. ${IDE_ADDRESS}`);
}

export function readToken(): string {
  const token = process.env.GADGET_TOKEN?.trim();
  if (!token) throw new GadgetError("unauthenticated", `GADGET_TOKEN must hold an API token. ${NEW_TOKEN}`);
  if (/^[!-~]+$/.test(token)) return token;
  throw new GadgetError("unauthenticated", "GADGET_TOKEN holds more than a token, which is one word. Copy it again.");
}

export function refusedToken({ url, token }: { url: string; token: string }): GadgetError {
  const problem = token.startsWith("gdt_")
    ? "GADGET_TOKEN holds a drone's token, and needs an API token."
    : `${url} does not accept the token in GADGET_TOKEN. It may have been revoked.`;
  return new GadgetError("unauthenticated", `${problem} ${NEW_TOKEN}`);
}

export function explainUnreachable(url: string, error: GadgetError): GadgetError {
  if (!error.cause || error.cause instanceof SyntaxError) {
    const answer = error.cause ? "It sent a page." : error.message;
    return new GadgetError("unavailable", `${url} does not answer as Gadget Code does. ${answer} ${IDE_ADDRESS}`);
  }
  const root = Object(error.cause).cause ?? error.cause;
  const code = String(root.code ?? "");
  const advice = ADVICE.find(([pattern]) => pattern.test(code))?.[1] ?? `Check that it runs. ${IDE_ADDRESS}`;
  return new GadgetError("unavailable", `Cannot reach ${url} (${root.reason ?? (messageOf(root) || code)}). ${advice}`);
}
