// What a sandbox may read of the machine. Nothing else is mounted, so a secret that no list here foresaw stays out.
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { entriesIfAny, isExecutable, isWithin, pathsIn, realPathIfAny } from "./paths.ts";

const words = (...lines: string[]): string[] => lines.flatMap((line) => line.split(" "));

export const SYSTEM_FOLDERS = words("/usr /bin /sbin /lib /lib32 /lib64 /libx32 /nix/store /gnu/store");
/** How many cores there are, and little else. */
const KERNEL_FACTS = words("/sys/devices/system/cpu /sys/fs/cgroup");

const ETC_NAMES = new RegExp(
  `^(${words(
    "alternatives ld\\.so\\..+ ld-musl.+ passwd group nsswitch\\.conf hosts host\\.conf resolv\\.conf gai\\.conf",
    "protocols services localtime timezone locale\\..+ .+[-_](release|version) mime\\.types magic terminfo shells",
    "ca-certificates crypto-policies gnutls fonts xml java.* python[\\d.]* perl php R ruby mono maven groff texmf",
    "chromium(\\.d)? ImageMagick.* inputrc vim vimrc nanorc",
  ).join("|")})$`,
);
const CERTIFICATES = words(
  "/etc/ssl/certs /etc/ssl/cert.pem /etc/ssl/ca-bundle.pem /etc/ssl/openssl.cnf /var/lib/ca-certificates",
  "/etc/pki/ca-trust /etc/pki/java /etc/pki/tls/certs /etc/pki/tls/cert.pem /etc/pki/tls/openssl.cnf",
);

const IN_HOME = words(
  ".nvm .fnm .volta .asdf .nodenv .pyenv .rbenv .rvm .goenv .jenv .rustup .sdkman .ghcup .local/lib .local/pipx",
  ".local/share/fnm .local/share/mise .local/share/pipx .local/share/uv/python .local/share/uv/tools .tool-versions",
);
const FOLDER_VARIABLES = words(
  "NVM_DIR FNM_DIR VOLTA_HOME ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR SDKMAN_DIR PYENV_ROOT RBENV_ROOT RUSTUP_HOME GOROOT",
  "JAVA_HOME MAVEN_HOME GRADLE_HOME ANDROID_HOME ANDROID_SDK_ROOT DOTNET_ROOT GEM_HOME GEM_PATH CONDA_PREFIX",
  "VIRTUAL_ENV PLAYWRIGHT_BROWSERS_PATH LD_LIBRARY_PATH LIBRARY_PATH CPATH PKG_CONFIG_PATH",
);

/** One of these beside `bin` marks conda, a Python environment, a JDK, Go, Homebrew, Maven or Node. */
const INSTALLATION_MARKS = words("conda-meta pyvenv.cfg jmods lib/modules pkg/tool Cellar bin/m2.conf include/node");
const BESIDE_BIN = words("lib lib64 libexec include share");

export function systemPaths(): string[] {
  const inEtc = entriesIfAny("/etc").flatMap(({ name }) => (ETC_NAMES.test(name) ? join("/etc", name) : []));
  return [...SYSTEM_FOLDERS, ...KERNEL_FACTS, ...inEtc, "/usr/etc", ...CERTIFICATES];
}

/** Candidates: some do not exist, and some are too wide to be shown. */
export function toolchainPaths(
  env: NodeJS.ProcessEnv,
  home: string,
  realPathToShow: (path: string) => string | undefined,
): string[] {
  const onPath = [...pathsIn(env.PATH), dirname(process.execPath)];
  const realFolders = [...new Set(onPath.flatMap((folder) => realPathToShow(folder) ?? []))];
  const linked = realFolders.flatMap(linkedPrograms);
  const bins = [...realFolders, ...linked.map(dirname)].filter((folder) => /^(s|conda)?bin$/.test(basename(folder)));
  return [
    ...onPath,
    ...linked,
    ...[...new Set(bins)].flatMap((bin) => [bin, ...supportOf(dirname(bin), home)]),
    ...IN_HOME.map((name) => join(home, name)),
    ...FOLDER_VARIABLES.flatMap((name) => pathsIn(env[name])),
  ];
}

/** The programs outside the system's folders that this folder links to. */
function linkedPrograms(folder: string): string[] {
  return entriesIfAny(folder)
    .flatMap((entry) => (entry.isSymbolicLink() && realPathIfAny(join(folder, entry.name))) || [])
    .filter((path) => !SYSTEM_FOLDERS.some((system) => isWithin(path, system)))
    .filter((path) => isExecutable(path) && !existsSync(`${path}/`));
}

/** What the programs in `prefix/bin` need. The prefix may as well be a person's project, which is not shown whole. */
function supportOf(prefix: string, home: string): string[] {
  if (isWithin(home, prefix) || basename(prefix) === ".local") return [];
  if (INSTALLATION_MARKS.some((mark) => existsSync(join(prefix, mark)))) return [prefix];
  return BESIDE_BIN.map((name) => join(prefix, name));
}
