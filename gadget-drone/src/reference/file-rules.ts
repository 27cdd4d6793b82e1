// Which of a checkout's files are worth finding, and safe to show to a model that did not ask for them by name.
import { isBinary, isUtf16 } from "../tools/files/text-format.ts";

const anyOf = (...names: string[]): RegExp => new RegExp(`(^|/)(${names.join("|")})$`, "i");

const SECRET = anyOf(
  "\\.env([._-][^/]*)?|[^/]*\\.env|\\.envrc|\\.dev\\.vars|\\.(ssh|gnupg|aws|kube)/.*|\\.docker/config\\.json",
  "\\.(npmrc|yarnrc(\\.yml)?|netrc|pypirc|pgpass|htpasswd|git-credentials)|id_(rsa|dsa|ecdsa|ed25519)",
  "\\.?(credentials|secrets?)(\\.(json|ya?ml|toml|ini|xml|properties|txt))?",
  "[^/]*\\.(key|pem|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|tfvars|tfstate(\\.backup)?)",
);
const GENERATED = anyOf(
  "[^/]*\\.(lock|lockb|lockfile|map|min\\.[cm]?js|min\\.css)|[^/]*[.-]lock\\.(json|ya?ml|hcl)",
  "go\\.(work\\.)?sum|npm-shrinkwrap\\.json|Package\\.resolved",
);
/** Any other binary is known by its content, but has by then taken a share of the limits. */
const MEDIA = anyOf(
  "[^/]*\\.(png|jpe?g|gif|webp|avif|ico|svg|pdf|woff2?|[ot]tf|eot|mp[34]|wav|ogg|webm|zip|t?gz|jar|wasm|so|dll|exe)",
);
const DOCS = anyOf("[^/]*\\.(mdx?|markdown|rst|adoc|txt)|readme");
const VENDORED = anyOf("(node_modules|vendor|third[_-]party)/.*");

const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY/;
/** As an average. Code that a person wrote is far below it. */
const MINIFIED_LINE_BYTES = 500;

export function isWantedPath(path: string): boolean {
  return !(SECRET.test(path) || GENERATED.test(path) || MEDIA.test(path) || /\p{Cc}/u.test(path));
}

/** Lower goes first: docs, then code, then other people's, and within each what is nearer the root. */
export function rankOf(path: string): number {
  const group = VENDORED.test(path) ? 2 : DOCS.test(path) ? 0 : 1;
  return group * 1000 + path.split("/").length;
}

export function isWantedContent(path: string, bytes: Buffer): boolean {
  if (isBinary(bytes) && !isUtf16(bytes)) return false;
  // Without its zeros, the ASCII in UTF-16 reads as it does in any other file.
  const text = bytes.toString("latin1").replaceAll("\0", "");
  // A paragraph of prose is often one line.
  const isMinified = !DOCS.test(path) && text.length > MINIFIED_LINE_BYTES * (text.split("\n").length + 1);
  return !isMinified && !PRIVATE_KEY.test(text);
}
