import { GadgetError } from "@gadget/api";

const EXAMPLES = "such as http://localhost:11434 or https://api.openai.com";
const LOCAL_HOST = /^[^.]+$|^[\d.]+$|\.(local|localhost|lan|internal|home\.arpa)$/;
/** What a server is told to listen on, as in OLLAMA_HOST, and where a client then finds it. */
const WILDCARD_HOSTS = new Map([
  ["0.0.0.0", "127.0.0.1"],
  ["[::]", "[::1]"],
]);

/** Messages never repeat what was typed: it may be a key in the wrong place. */
export function parseTypedUrl(typed: string, defaultPort: number | undefined): URL {
  const text = typed.trim().replace(/^:(?=\d)/, "127.0.0.1:");
  const hasScheme = text.includes("://");
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  if (!url || /\s|^\/|^https?:?\/(?!\/)|^https?\/\//i.test(text)) {
    throw new GadgetError("invalid", `The base URL is not a web address. Give one ${EXAMPLES}.`);
  }
  if (url.protocol !== "http:" && url.protocol !== "https:") {
    throw new GadgetError("invalid", `The base URL must start with http:// or https://, ${EXAMPLES}.`);
  }
  if (url.username || url.password) {
    throw new GadgetError("invalid", "The base URL holds a user name or password. Remove it, and give an API key.");
  }
  if (url.search) {
    throw new GadgetError("invalid", 'The base URL cannot have a query. Remove the "?" and what follows it.');
  }
  url.hostname = WILDCARD_HOSTS.get(url.hostname) ?? url.hostname;
  if (hasScheme) return url;

  // `URL` hides port 80, so the text says whether a port was typed.
  const port = /^[^/]*:(\d+)(\/|$)/.exec(text)?.[1];
  const isSecure = port ? port === "443" : !LOCAL_HOST.test(url.hostname);
  if (isSecure) url.protocol = "https:";
  else if (!port && defaultPort) url.port = String(defaultPort);
  return url;
}
