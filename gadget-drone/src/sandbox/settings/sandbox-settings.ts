import { join } from "node:path";
import type { IMachineSettings } from "./machine-settings.ts";

const OWN_HOSTS = ["localhost", "127.0.0.1", "::1", "0.0.0.0"];

export interface ISandboxSettings {
  env: NodeJS.ProcessEnv;
  files: Record<string, string>;
}

export interface ISettingsPlan {
  machine: IMachineSettings;
  cache: string;
  isReadOnly: boolean;
  /** The drone's proxy. Undefined when commands use the machine's own proxy settings. */
  proxy: URL | undefined;
}

export function sandboxSettings({ machine, cache, isReadOnly, proxy }: ISettingsPlan): ISandboxSettings {
  const { env, home } = machine;
  const options = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");
  const javaProxy = proxy && javaProxyOptions(proxy);
  // These tools fail on a cache that they cannot write, so a read-only sandbox leaves them to its private home.
  const scratch = isReadOnly ? join(home, ".cache") : cache;
  const pnpmStore = join(scratch, "pnpm-store");
  return {
    env: {
      ...env,
      ...(proxy ? proxyVariables(proxy) : machine.proxyEnv),
      // Followed by pip, uv, Poetry, Yarn 1, Deno, Composer and Go's builds.
      XDG_CACHE_HOME: scratch,
      npm_config_cache: join(scratch, "npm"),
      npm_config_update_notifier: "false",
      pnpm_config_store_dir: pnpmStore,
      BUN_INSTALL_CACHE_DIR: join(scratch, "bun"),
      CONDA_PKGS_DIRS: join(scratch, "conda"),
      GRADLE_USER_HOME: join(scratch, "gradle"),
      COREPACK_HOME: join(cache, "corepack"),
      YARN_GLOBAL_FOLDER: join(cache, "yarn-global"),
      CARGO_HOME: join(cache, "cargo"),
      GOMODCACHE: join(cache, "go-modules"),
      NUGET_PACKAGES: join(cache, "nuget"),
      // Go would make its modules read-only, and the cache hard to delete.
      GOFLAGS: options(env.GOFLAGS, "-modcacherw"),
      // The cache and the checkout are separate mounts, which no hard link can join.
      UV_LINK_MODE: "copy",
      MAVEN_OPTS: options(env.MAVEN_OPTS, `-Dmaven.repo.local=${join(cache, "maven")}`, javaProxy),
      GRADLE_OPTS: options(env.GRADLE_OPTS, javaProxy),
    },
    // Left to itself, pnpm would put its store into the checkout.
    files: { ...machine.files, [join(home, ".config/pnpm/rc")]: `store-dir=${pnpmStore}\n` },
  };
}

function proxyVariables({ href }: URL): NodeJS.ProcessEnv {
  const url = href.replace(/\/$/, "");
  const direct = OWN_HOSTS.join(",");
  return {
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    NO_PROXY: direct,
    http_proxy: url,
    https_proxy: url,
    no_proxy: direct,
    YARN_HTTP_PROXY: url,
    YARN_HTTPS_PROXY: url,
    // For Node's own fetch, from 22.21 and 24 on.
    NODE_USE_ENV_PROXY: "1",
  };
}

function javaProxyOptions({ hostname, port }: URL): string {
  const options = ["http", "https"].map((scheme) => `-D${scheme}.proxyHost=${hostname} -D${scheme}.proxyPort=${port}`);
  return `${options.join(" ")} -Daether.connector.http.useSystemProperties=true`;
}
