// Names that the service and a drone each compute, so that neither has to take the other's word. They are apart from the
// package's index because the IDE has no `node:crypto`.
import { createHash } from "node:crypto";
import type { IServerRequest } from "./approvals.ts";
import { DIGEST_CHARACTERS } from "./drone/reference.ts";

/** Covers all that a person is shown of an MCP server. */
export function fingerprintOf({ name, definition, isSandboxed }: Omit<IServerRequest, "kind" | "fingerprint">): string {
  return createHash("sha256")
    .update(JSON.stringify([name, definition, isSandboxed]))
    .digest("hex");
}

/** Of one version of a file. `blob` is git's hash of it. */
export function versionNameOf(blob: string, path: string): string {
  return shortDigestOf(`${blob} ${path}`);
}

export function treeNameOf(versionNames: Iterable<string>): string {
  return shortDigestOf([...versionNames].sort().join(""));
}

function shortDigestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, DIGEST_CHARACTERS);
}
