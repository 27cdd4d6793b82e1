import { basename, join } from "node:path";
import { execa } from "execa";
import { findCached, installOnce } from "./install-once.ts";
import { findOnPath, programCacheDir } from "./locations.ts";

const INSTALLERS = ["micromamba", "mamba", "conda"];

export interface ICondaProgram {
  /** A conda-forge package, such as "mongodb=8.0". */
  spec: string;
  /** The name of the program in that package. */
  program: string;
  /** Called before each slow step. */
  onProgress?: (message: string) => void;
}

/** The program's path, or undefined when it is not cached and there is no micromamba, mamba or conda. */
export async function installFromConda({ spec, program, onProgress }: ICondaProgram): Promise<string | undefined> {
  const cached = { folder: join("conda", spec.replace(/[^\w.-]/g, "_")), program };
  const found = findCached(cached);
  if (found) return found;
  const installer = (await Promise.all(INSTALLERS.map(findOnPath))).find(Boolean);
  if (!installer) return undefined;

  const install = (prefix: string): Promise<void> => {
    onProgress?.(`Installing ${spec} from conda-forge into ${programCacheDir()}. This happens once…`);
    return createEnvironment(installer, spec, prefix);
  };
  return installOnce(cached, install, onProgress);
}

async function createEnvironment(installer: string, spec: string, prefix: string): Promise<void> {
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge", spec];
  const result = await execa(installer, args, { reject: false, stdin: "ignore", all: true });
  if (!result.failed) return;
  const cause = result.all.trim().split("\n").slice(-4).join(" ").replace(/\s+/g, " ") || result.shortMessage;
  throw new Error(`${basename(installer)} could not install ${spec}: ${cause}`);
}
