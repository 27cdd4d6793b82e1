import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { commandEnvironment } from "../environment.ts";
import { type ITarget, targetOf } from "../network/addresses.ts";
import { realPathIfAny } from "../view/paths.ts";
import { copyConfigFiles, withoutCredentials } from "./config-files.ts";

const PROXY_VARIABLE = /^(\w+_)?(no)?proxy$/i;
/** These name places that a sandbox does not show. */
const PLACE_VARIABLE =
  /^(TMPDIR|XDG_\w+|GO(PATH|BIN|CACHE)|\w+_(USERCONFIG|GLOBALCONFIG|CONFIG_FILE|CACHE(_DIR|_FOLDER)?))$/;
const REGISTRY_VARIABLE = /REGISTRY(_SERVER)?$|INDEX(_URL)?$|FIND_LINKS$|^GO(PROXY|SUMDB)$|CHANNEL|DIST_SERVER$/i;
const CERTIFICATE_VARIABLE = /(?<!CLIENT)_CERT(_FILE|_DIR)?$|_CA_|CA(FILE|INFO|PATH)$|ROOTS_FILE_PATH$|SSL_VERIFY$/i;
const SECRET_JAVA_OPTION = /-D\S*(password|token|secret)\S*=("[^"]*"|'[^']*'|\S*)/gi;
/** Without one, `git commit` fails. The machine's own comes later in the file, and wins. */
const FALLBACK_IDENTITY = "user.name\nGadget Code\0user.email\ngadget@localhost\0";

/** What carries over from the machine into a sandbox. It holds no credentials. */
export interface IMachineSettings {
  home: string;
  env: NodeJS.ProcessEnv;
  /** The machine's proxy variables, which count only on its own network. Undefined when they hold a password. */
  proxyEnv: NodeJS.ProcessEnv | undefined;
  files: Record<string, string>;
  registries: ITarget[];
  /** Certificates, and folders of packages. */
  paths: string[];
}

export async function readMachineSettings(machineEnv: NodeJS.ProcessEnv): Promise<IMachineSettings> {
  const realHome = realPathIfAny(machineEnv.HOME || homedir());
  // A container's user often has none.
  const home = realHome && realHome !== "/" ? realHome : "/home/gadget";
  const { files, values } = copyConfigFiles(machineEnv, home);
  const env: NodeJS.ProcessEnv = {};
  const proxyEnv: NodeJS.ProcessEnv = {};
  for (const [name, value = ""] of Object.entries(commandEnvironment(machineEnv))) {
    const harmless = withoutCredentials(value).replace(SECRET_JAVA_OPTION, "");
    if (PROXY_VARIABLE.test(name)) proxyEnv[name] = value;
    else if (!PLACE_VARIABLE.test(name)) env[name] = harmless;
    if (REGISTRY_VARIABLE.test(name) || CERTIFICATE_VARIABLE.test(name)) values.push(harmless);
  }
  const gitSettings = await readGitSettings(machineEnv);
  values.push(...gitSettings.flatMap(([key, value]) => (key === "http.sslcainfo" ? value : [])));
  const items = values.flatMap((value) => [value, ...value.split(/[\s,|]+/)]);
  return {
    home,
    env: { ...env, HOME: home },
    proxyEnv: Object.values(proxyEnv).some((value) => value?.includes("@")) ? undefined : proxyEnv,
    files: { ...files, [join(home, ".gitconfig")]: gitSettings.map(asGitConfig).join("") },
    registries: items.flatMap((item) => targetOf(item.replace(/^(\w+\+|[\w-]+=)/, "")) ?? []),
    paths: items
      .map((item) => item.replace(/^file:\/\//, ""))
      .flatMap((item) => (isAbsolute(item) ? resolve(item) : [])),
  };
}

function readGitSettings(env: NodeJS.ProcessEnv): Promise<[key: string, value: string][]> {
  const args = ["config", "--null", "--get-regexp", "^(user\\.(name|email)|http\\.sslcainfo|init\\.defaultbranch)$"];
  return new Promise((resolve) => {
    // Git fails when none of them is set.
    execFile("git", args, { cwd: "/", env }, (_error, found) => {
      const entries = (FALLBACK_IDENTITY + found).matchAll(/([^\0\n]+)\n([^\0]*)\0/g);
      resolve(Array.from(entries, ([, key = "", value = ""]) => [key, value]));
    });
  });
}

function asGitConfig([key, value]: [string, string]): string {
  const [section, name] = key.split(".");
  return `[${section}]\n\t${name} = ${JSON.stringify(value)}\n`;
}
