import { GadgetError, idSchema, parseInput, routes } from "@gadget/api";
import type { NewToken, TokenKind } from "../accounts/tokens.ts";
import { cliCommand, quoteForShell } from "../invocation.ts";
import { audited } from "./audited.ts";
import { type IOutputOptions, printJson, printLine, printTable } from "./output.ts";
import { withServices } from "./services.ts";

export function listTokens(email: string, { json }: IOutputOptions): Promise<void> {
  return withServices(async ({ accounts }) => {
    const user = await accounts.findByEmail(email);
    const tokens = await accounts.tokens.list(user._id);
    if (json) return printJson(tokens);
    if (!tokens.length) {
      const add = `${cliCommand()} token add ${quoteForShell(user.email)} NAME`;
      return printLine(`${user.email} has no tokens. Make one with: ${add}`);
    }
    printTable(tokens, {
      ID: (token) => token._id,
      KIND: (token) => token.kind,
      NAME: (token) => token.name,
      "ENDS IN": (token) => token.hint,
      CREATED: (token) => token.createdAt.slice(0, 10),
      "LAST USED": (token) => token.lastUsedAt?.replace(/:\d+\.\d+/, "") ?? "never",
    });
  });
}

export function addApiToken(email: string, typedName: string, options: IOutputOptions): Promise<void> {
  const { name } = parseInput(routes.createApiToken.body, { name: typedName });
  return addToken("token add", email, "api", name, options);
}

export function addDroneToken(email: string, options: IOutputOptions): Promise<void> {
  return addToken("drone token", email, "drone", "Drone", options);
}

export function revokeToken(typedId: string, { json }: IOutputOptions): Promise<void> {
  return withServices(async ({ accounts, audit }) => {
    const tokenId = typedId.trim().toLowerCase();
    const userId = idSchema.safeParse(tokenId).success ? await accounts.tokens.userIdOf(tokenId) : undefined;
    const user = userId ? await accounts.getUser(userId) : undefined;
    if (!user) {
      throw new GadgetError("not_found", `No token has that id. List them with: ${cliCommand()} token ls EMAIL`);
    }
    const deed = { action: "token revoke", resource: user.email, fieldsOf: () => ({ tokenId }) };
    await audited(audit, deed, () => accounts.tokens.revoke(user._id, tokenId));
    if (json) printJson({ _id: tokenId, email: user.email });
    else printLine(`Revoked the token ${tokenId} of ${user.email}.`);
  });
}

function addToken(
  action: string,
  email: string,
  kind: TokenKind,
  name: string,
  { json }: IOutputOptions,
): Promise<void> {
  return withServices(async ({ accounts, audit }) => {
    const user = await accounts.findByEmail(email);
    if (user.isBanned) {
      const unban = `${cliCommand()} user unban ${quoteForShell(user.email)}`;
      throw new GadgetError(
        "forbidden",
        `${user.email} is banned, so no token of theirs works. Lift it with: ${unban}`,
      );
    }
    const created = await audited<NewToken>(
      audit,
      { action, resource: user.email, fieldsOf: ({ _id }) => ({ tokenId: _id, name }) },
      () => accounts.tokens.create(user._id, kind, name),
    );
    if (json) printJson(created);
    else printLine(created.token);
  });
}
