// The machine's package settings are never mounted. They are copied key by key, so that no token comes along.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as ini from "ini";
import * as toml from "smol-toml";
import * as yaml from "yaml";

type Settings = Record<string, unknown>;

interface IFormat {
  parse(text: string): unknown;
  stringify(settings: Settings): string;
}

interface IConfigFile {
  /** Later ones win. */
  sources: (string | undefined)[];
  copy: string;
  format: IFormat;
  /** Matches the keys that are copied, with a dot between levels. */
  keys: RegExp;
}

export interface ICopiedConfig {
  /** Texts by their path in the sandbox. */
  files: Record<string, string>;
  /** Every value that was copied. Some are the addresses of registries, and some the paths of certificates. */
  values: string[];
}

/** As pip and Go write them: a list goes on in indented lines, and nothing is quoted. */
const plainIni: IFormat = {
  parse: (text) => ini.parse(text.replace(/\r?\n[ \t]+(?![\w-]+ *=|[#;[])/g, " ").replace(/^([\w-]+) *: /gm, "$1=")),
  stringify: (settings) =>
    Object.entries(settings)
      .map(([key, value]) => (isSettings(value) ? `[${key}]\n${plainIni.stringify(value)}` : `${key}=${value}\n`))
      .join(""),
};

function configFilesOf(env: NodeJS.ProcessEnv, home: string): IConfigFile[] {
  const config = env.XDG_CONFIG_HOME || join(home, ".config");
  const cargo = env.CARGO_HOME || join(home, ".cargo");
  const inHome = (path: string): string => join(home, path);
  return [
    {
      sources: [
        "/etc/npmrc",
        env.NPM_CONFIG_GLOBALCONFIG ?? join(dirname(process.execPath), "../etc/npmrc"),
        join(config, "pnpm/rc"),
        env.NPM_CONFIG_USERCONFIG ?? inHome(".npmrc"),
      ],
      copy: inHome(".npmrc"),
      format: ini,
      keys: /^((@.+:)?registry|cafile|ca|strict-ssl|ignore-scripts)$/,
    },
    {
      sources: [inHome(".yarnrc.yml")],
      copy: inHome(".yarnrc.yml"),
      format: yaml,
      keys: /^((npmScopes\..+\.)?npmRegistryServer|httpsCaFilePath|unsafeHttpWhitelist)$/,
    },
    {
      sources: ["/etc/pip.conf", inHome(".pip/pip.conf"), join(config, "pip/pip.conf"), env.PIP_CONFIG_FILE],
      copy: inHome(".config/pip/pip.conf"),
      format: plainIni,
      keys: /^\w+\.((extra[-_])?index[-_]url|no[-_]index|find[-_]links|trusted[-_]host|cert|timeout)$/,
    },
    {
      sources: ["/etc/uv/uv.toml", join(config, "uv/uv.toml"), env.UV_CONFIG_FILE],
      copy: inHome(".config/uv/uv.toml"),
      format: toml,
      keys: /^((pip\.)?((extra-)?index-url|find-links)|index\.(name|url|default|explicit)|native-tls)$/,
    },
    {
      sources: [join(cargo, "config"), join(cargo, "config.toml")],
      // Cargo looks in every folder above the project. Its own home is in the cache, which other checkouts share.
      copy: "/.cargo/config.toml",
      format: toml,
      keys: /^(registries\..+\.(index|protocol)|registry\.default|source\..+\.(registry|replace-with)|http\.cainfo)$/,
    },
    {
      sources: [join(config, "go/env")],
      copy: inHome(".config/go/env"),
      format: plainIni,
      keys: /^GO(PROXY|NOPROXY|PRIVATE|SUMDB|NOSUMDB|TOOLCHAIN)$/,
    },
    {
      sources: ["/etc/conda/.condarc", join(config, "conda/.condarc"), inHome(".condarc"), inHome(".mambarc")],
      copy: inHome(".condarc"),
      format: yaml,
      keys: /^((default_)?channels|channel_(alias|priority)|custom_channels\..+|ssl_verify)$/,
    },
  ];
}

export function copyConfigFiles(env: NodeJS.ProcessEnv, home: string): ICopiedConfig {
  const copied: ICopiedConfig = { files: {}, values: [] };
  for (const { sources, copy, format, keys } of configFilesOf(env, home)) {
    const keep = (value: unknown, key: string): unknown => {
      if (Array.isArray(value)) {
        const items = value.map((item) => keep(item, key)).filter((item) => item !== undefined);
        return items.length ? items : undefined;
      }
      if (isSettings(value)) {
        const entries = Object.entries(value)
          .map(([name, inner]) => [name, keep(inner, key ? `${key}.${name}` : name)])
          .filter(([, inner]) => inner !== undefined);
        return entries.length ? Object.fromEntries(entries) : undefined;
      }
      if (!keys.test(key)) return undefined;
      if (typeof value !== "string") return value;
      copied.values.push(withoutCredentials(value));
      return withoutCredentials(value);
    };
    const kept = keep(sources.map((path) => readSettings(path, format)).reduce(merge), "");
    if (isSettings(kept)) copied.files[copy] = format.stringify(kept);
  }
  return copied;
}

/** Takes the login, and conda's /t/TOKEN, out of every URL in the text. */
export function withoutCredentials(text: string): string {
  return text.replace(/(:\/\/)[^\s/]*@/g, "$1").replace(/(:\/\/[^\s/]+)\/t\/[^\s/]+/g, "$1");
}

function readSettings(path: string | undefined, format: IFormat): Settings {
  try {
    const settings = path && format.parse(new TextDecoder().decode(readFileSync(path)));
    return isSettings(settings) ? settings : {};
  } catch {
    // Most of these files do not exist, and one that its own program cannot read must not stop every command.
    return {};
  }
}

function merge(earlier: Settings, later: Settings): Settings {
  const merged = Object.entries(later).map(([key, value]) => {
    const before = earlier[key];
    return [key, isSettings(before) && isSettings(value) ? merge(before, value) : value];
  });
  return { ...earlier, ...Object.fromEntries(merged) };
}

function isSettings(value: unknown): value is Settings {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
