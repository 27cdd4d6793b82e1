const VALUE_CHARACTERS = 500;

/** Only these have their values recorded, so a new field is safe until someone decides otherwise. */
const HARMLESS_FIELDS = new Set([
  ...["name", "path", "force", "isShared", "decision", "requestSeq", "apiType", "baseUrl"],
  ...["from", "to", "branch", "replaces", "allowsBase", "isPaused", "actionId", "port"],
  ...["gitUrl", "baseBranch", "baseCommit", "network", "listedHosts", "approvedHosts"],
  ...["tokenId", "projectId", "droneId", "providerId", "selectedModel", "mode", "approvals", "sessionId"],
  ...["temperature", "topP", "topK", "numCtx", "contextWindow", "inputPrice", "outputPrice"],
  ...["dollars", "tokens"],
  ...["kind", "apiUrl", "notifiesOfTurns", "notifiesOfSchedules"],
]);

/** What the audit log keeps of a request's or a command's fields: every name, and the harmless values. */
export function detailsOf(fields: object): Record<string, string> {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([name, value]) => [name, HARMLESS_FIELDS.has(name) ? textOf(value) : "(withheld)"]),
  );
}

/** A URL may carry a token as its user name or in its query, and a preview's path in its query or fragment. */
function textOf(value: unknown): string {
  return String(value)
    .replace(/^([a-z]+:\/\/)(?:[^/]*@)?([^?]*).*/is, "$1$2")
    .replace(/^(\/[^?#]*).*/s, "$1")
    .slice(0, VALUE_CHARACTERS);
}
