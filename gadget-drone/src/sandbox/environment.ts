import { delimiter } from "node:path";

/** Names that commands inherit from the drone, as regular expressions. */
const ALLOWED = [
  "PATH|HOME|USER|LOGNAME|SHELL|TMPDIR|TZ|LANG|LANGUAGE|LC_\\w+|XDG_(CACHE|CONFIG|DATA|STATE)_HOME",
  // Proxies and certificates
  "(HTTPS?|ALL|NO)_PROXY|(https?|all|no)_proxy|(NIX_)?SSL_CERT_(FILE|DIR)|\\w+_CA_(BUNDLE|CERTS|CERTS_FILE)",
  "GIT_SSL_CA(INFO|PATH)|GRPC_DEFAULT_SSL_ROOTS_FILE_PATH",
  // Toolchains and their registries
  "(NVM|FNM|VOLTA|ASDF|MISE|SDKMAN|HOMEBREW|YARN|BUN|DENO|NPM_CONFIG)_\\w+|PNPM_HOME|COREPACK_(?!ROOT$)\\w+",
  "npm_config_(registry|cafile|proxy|https_proxy|noproxy|strict_ssl|nodedir)",
  "(PYENV|PIP|PIPX|UV|POETRY|CONDA|MAMBA)_\\w+|VIRTUAL_ENV|(RBENV|GEM|CARGO|RUSTUP|DOTNET|NUGET)_\\w+",
  "GO(ROOT|PATH|BIN|CACHE|MODCACHE|FLAGS|PROXY|NOPROXY|PRIVATE|SUMDB|NOSUMDB|TOOLCHAIN)",
  "(JAVA|MAVEN|GRADLE|GRADLE_USER|ANDROID|COMPOSER)_HOME|(MAVEN|GRADLE)_OPTS|JAVA_TOOL_OPTIONS|ANDROID_SDK_ROOT",
  "CC|CXX|(C|CXX|CPP|LD)FLAGS|CPATH|(LD_)?LIBRARY_PATH|PKG_CONFIG_PATH|SDKROOT|DEVELOPER_DIR|PLAYWRIGHT_BROWSERS_PATH",
];
const ALLOWED_NAME = new RegExp(`^(${ALLOWED.join("|")})$`);
/** Catches what an allowed prefix would let through, such as CARGO_REGISTRY_TOKEN. */
const SECRET_NAME = /^GADGET_|TOKEN|SECRET|PASSWORD|PASSPHRASE|CREDENTIAL|AUTH|KEY$/i;
const INJECTED_PATH = /\/(node_modules\/\.bin|node-gyp-bin)$/;

/** Nobody is there to page, edit or answer. Git's editor accepts the prepared message, so a rebase can continue. */
export const UNATTENDED: Record<string, string> = {
  TERM: "dumb",
  NO_COLOR: "1",
  PAGER: "cat",
  GIT_PAGER: "cat",
  EDITOR: "false",
  VISUAL: "false",
  GIT_EDITOR: "true",
  GIT_SEQUENCE_EDITOR: "true",
  GIT_TERMINAL_PROMPT: "0",
  GIT_ASKPASS: "",
  GCM_INTERACTIVE: "never",
  SSH_ASKPASS_REQUIRE: "never",
  DEBIAN_FRONTEND: "noninteractive",
  PYTHONUNBUFFERED: "1",
};

export function commandEnvironment(inherited: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  // A package manager that started the drone has added its own settings and our programs, which would win over the project's.
  const isUnderPackageManager = inherited.npm_execpath !== undefined;
  const env: NodeJS.ProcessEnv = {};
  for (const [name, value] of Object.entries(inherited)) {
    const isInjected = isUnderPackageManager && name.startsWith("npm_");
    if (ALLOWED_NAME.test(name) && !SECRET_NAME.test(name) && !isInjected) env[name] = value;
  }
  if (isUnderPackageManager) {
    env.PATH = env.PATH?.split(delimiter)
      .filter((folder) => !INJECTED_PATH.test(folder))
      .join(delimiter);
  }
  return { ...env, ...UNATTENDED };
}
