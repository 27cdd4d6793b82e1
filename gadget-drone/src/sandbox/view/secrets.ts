// What stays hidden even when it lies inside a folder that is shown.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import { entriesIfAny, isWithin, realPathIfAny } from "./paths.ts";

const DRONE_FOLDERS = [".gadget", "checkouts", "aside"];
const IN_HOME = [".ssh", ".gnupg", ".aws", ".azure", ".kube", ".docker", ".config/gcloud", ".local/share/keyrings"];
/** Where services that were installed by hand keep their settings, data and sockets. */
const IN_SYSTEM = ["/usr/local/etc", "/usr/local/var", "/usr/local/ssl/private", "/usr/src/app"];

const SECRET_NAME = new RegExp(
  `^(${[
    "\\.?(npmrc|yarnrc(\\.yml)?|condarc|mambarc|netrc|pypirc|git-credentials)|pip\\.conf|uv\\.toml|auth\\.(json|toml)",
    "\\.?credentials(\\.\\w+)?|settings(-security)?\\.xml|gradle\\.properties|\\.env(\\..+)?|\\.git|private",
    "id_(rsa|dsa|ecdsa|ed25519)|.+\\.(key|p12|pfx)|(.*[-_.]|priv)?key\\.pem",
  ].join("|")})$`,
);
/** A toolchain holds too many files to search. Its settings are at the top of each version, or in one of these. */
const SETTINGS_FOLDER = /^(etc|conf|config|ssl|var|run|installation|v?\d[\w.-]*)$/;
const VERSIONS_FOLDER = /^((node-)?versions|installs|candidates|envs|toolchains)$/;
const SEARCH_DEPTH = 5;

/** Real paths. The drone's folder holds its token and every checkout. */
export function privateFolders(env: NodeJS.ProcessEnv, home: string, workspace: string): string[] {
  const named = [env.GADGET_HOME, env.GADGET_SSL_DIR].flatMap((path) => path?.trim().replace(/^~(?=\/|$)/, home) || []);
  // A drone that was started in the home folder must still show the toolchains there.
  const droneFolders = isWithin(home, workspace) ? DRONE_FOLDERS.map((name) => join(workspace, name)) : [workspace];
  return [
    ...droneFolders,
    envPaths("gadget-code", { suffix: "" }).data,
    ...named.map((path) => resolve(path)),
    ...certificateFolders(dirname(fileURLToPath(import.meta.url))),
    ...IN_HOME.map((name) => join(home, name)),
    ...IN_SYSTEM,
  ].flatMap((path) => realPathIfAny(path) ?? []);
}

/** The `ssl` folder of each package that this program is part of. */
function certificateFolders(folder: string): string[] {
  if (folder === dirname(folder)) return [];
  const own = existsSync(join(folder, "package.json")) ? [join(folder, "ssl")] : [];
  return [...own, ...certificateFolders(dirname(folder))];
}

/** The credentials and sockets in a folder that is shown. */
export function secretsIn(folder: string, depth = SEARCH_DEPTH): string[] {
  return entriesIfAny(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    // A link leads either to what is not shown, or to what is judged by its own name.
    if (entry.isSymbolicLink()) return [];
    if (entry.isSocket() || entry.isFIFO() || SECRET_NAME.test(entry.name)) return [path];
    const mayHoldSettings =
      SETTINGS_FOLDER.test(entry.name) || VERSIONS_FOLDER.test(entry.name) || VERSIONS_FOLDER.test(basename(folder));
    return entry.isDirectory() && mayHoldSettings && depth ? secretsIn(path, depth - 1) : [];
  });
}
