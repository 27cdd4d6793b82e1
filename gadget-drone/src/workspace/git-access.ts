// What a git that talks to a project's repository is given: the host's own settings and keys for the drone's owner,
// next to nothing for a guest, and the project's token if it has one.
import { GadgetError, type IGitAccess } from "@gadget/api";
import type { IGitOptions } from "./git.ts";

export const OWNER_ACCESS: IGitAccess = { token: null, isGuest: false };

const WEB_URL = /^https?:\/\//i;
const GUEST_URL = /^(?:https?|git):\/\//i;
/** The variables that say how to reach a server, as opposed to which repository to work on. */
const CONNECTION_VARIABLE = /^GIT_(?:SSH|SSL_|PROXY_|HTTP_|CONFIG_|EXEC_PATH$)/;
const GUEST_VARIABLE =
  /^(?:(?:https?|all|no)_proxy|GIT_(?:PROXY_)?SSL_CA(?:INFO|PATH)|SSL_CERT_(?:FILE|DIR)|CURL_CA_BUNDLE|GIT_EXEC_PATH)$/i;
/** Any name will do beside a GitHub or Gitea token, and this is the one that all of GitLab's take. */
const TOKEN_USER = "oauth2";
/** The shell's printf is built in, so the token is never on a command line. */
const TOKEN_HELPER = `!f() { test "$1" != get || printf 'password=%s\\n' "$GADGET_GIT_TOKEN"; }; f`;

type Connection = Required<Pick<IGitOptions, "env" | "settings">>;

function hostVariables(isWanted: (name: string) => boolean): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isWanted(name)));
}

function asOwner(): Connection {
  const env = {
    GIT_CONFIG_GLOBAL: undefined,
    GIT_CONFIG_NOSYSTEM: undefined,
    ...hostVariables((name) => !name.startsWith("GIT_") || CONNECTION_VARIABLE.test(name)),
    GIT_ALLOW_PROTOCOL: "file:git:http:https:ssh",
  };
  return { env, settings: [] };
}

function asGuest(gitUrl: string): Connection {
  if (!GUEST_URL.test(gitUrl)) {
    throw new GadgetError(
      "forbidden",
      `A shared drone lends neither its disk nor its SSH keys, so it cannot read ${gitUrl}. ` +
        "Give the project an https URL, with a git token if it is private, or use a drone of your own.",
    );
  }
  const env = {
    ...hostVariables((name) => GUEST_VARIABLE.test(name)),
    // With no HOME at all, curl would look up the user's, and read the .netrc there.
    HOME: "/dev/null",
    KRB5CCNAME: "FILE:/dev/null",
    GIT_ALLOW_PROTOCOL: "git:http:https",
  };
  return { env, settings: ["http.emptyAuth=false"] };
}

export function usesToken(gitUrl: string, access: IGitAccess): access is IGitAccess & { token: string } {
  return Boolean(access.token) && WEB_URL.test(gitUrl) && URL.canParse(gitUrl);
}

export function connectionTo(gitUrl: string, access: IGitAccess): Connection {
  const { env, settings } = access.isGuest ? asGuest(gitUrl) : asOwner();
  if (!usesToken(gitUrl, access)) return { env, settings };
  const { origin } = new URL(gitUrl);
  return {
    env: { ...env, GADGET_GIT_TOKEN: access.token },
    settings: [
      ...settings,
      // Drops the host's helpers, which git would ask to store the token.
      "credential.helper=",
      `credential.${origin}.helper=${TOKEN_HELPER}`,
      `credential.${origin}.username=${TOKEN_USER}`,
      // Once git has a password, it offers it to wherever it is redirected.
      "http.followRedirects=false",
      `http.${origin}.followRedirects=false`,
    ],
  };
}

/** A server may quote what it was sent, as it is or as the header that carried it. */
export function withoutToken(text: string, gitUrl: string, access: IGitAccess): string {
  if (!usesToken(gitUrl, access)) return text;
  const header = Buffer.from(`${new URL(gitUrl).username || TOKEN_USER}:${access.token}`).toString("base64");
  return text.replaceAll(header, "[token]").replaceAll(access.token, "[token]");
}
