// Everything is mounted at its real path, and its other names are links. So one cover hides a secret under all of them.
import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { commandEnvironment } from "../environment.ts";
import { isWithin, realPathIfAny } from "./paths.ts";
import { privateFolders, secretsIn } from "./secrets.ts";
import { SYSTEM_FOLDERS, systemPaths, toolchainPaths } from "./toolchains.ts";

/** Neither these nor a folder above them is shown, though PATH or a variable may name it. */
const TOO_WIDE = ["/etc", "/home", "/root", "/tmp", "/var/lib", "/var/tmp", "/opt", "/srv", "/mnt"];
const FIRST_INPUT = 5;
const KERNEL_FOLDERS = ["/proc", "/dev"];

export interface IView {
  env: NodeJS.ProcessEnv;
  /** The real path of the user's home, where the sandbox has an empty one of its own. */
  home: string;
  workspace: string;
  /** Files and folders that the machine's settings name, such as certificates. */
  settingPaths: string[];
  /** Real paths, shown even inside a folder that is hidden. */
  readable: string[];
  writable: string[];
}

export interface IMounts {
  args: string[];
  /** What bubblewrap is to read from its descriptors, from number 5 on. */
  inputs: string[];
}

interface IMount {
  path: string;
  /** Bubblewrap's arguments, up to the path. */
  how: string[];
}

export function planMounts({ env, home, workspace, settingPaths, readable, writable }: IView): IMounts {
  const hidden = privateFolders(env, home, workspace);
  const tooWide = [home, join(home, ".local/share"), join(home, ".config"), tmpdir(), ...TOO_WIDE];
  const isClosed = (path: string): boolean => [...hidden, ...KERNEL_FOLDERS].some((folder) => isWithin(path, folder));
  function realPathToShow(path: string): string | undefined {
    const real = realPathIfAny(path);
    if (!real || SYSTEM_FOLDERS.includes(path)) return real;
    // The path counts as well as where it leads, since a command can make links in its checkout.
    if (isClosed(path) || isClosed(real) || tooWide.some((wide) => isWithin(wide, real))) return undefined;
    // Services keep their sockets there. Single files, such as resolv.conf, are harmless.
    return isWithin(real, "/run") && !statSync(real).isFile() ? undefined : real;
  }

  const toolchains = toolchainPaths(commandEnvironment(env), home, realPathToShow);
  // A sandbox cannot start without Node, wherever it is kept.
  const realPaths = new Map([[process.execPath, process.execPath]]);
  for (const path of new Set([...systemPaths(), ...toolchains, ...settingPaths])) {
    const real = realPathToShow(path);
    if (real) realPaths.set(path, real);
  }
  const shown = [...new Set(realPaths.values())];
  const isShown = (path: string): boolean => shown.some((folder) => isWithin(path, folder));
  // The private home covers what a system folder would show there, so what is in it needs mounts of its own.
  const isBelow = (path: string, folder: string): boolean =>
    path !== folder && isWithin(path, folder) && isWithin(path, home) === isWithin(folder, home);
  const names = [...realPaths.keys(), ...shown];
  const isOutermost = (path: string): boolean => !names.some((other) => isBelow(path, other));

  const searched = shown.filter((path) => !SYSTEM_FOLDERS.includes(path) && !isWithin(path, "/sys"));
  const secrets = [...new Set([...hidden.filter(isShown), ...searched.flatMap((path) => secretsIn(path))])];
  const inputs: string[] = [];
  const mounts: IMount[] = [
    ...[home, "/tmp", "/var/tmp", "/.cargo"].map((path) => ({ path, how: ["--tmpfs"] })),
    ...shown.filter(isOutermost).map((path) => ({ path, how: ["--ro-bind", path] })),
    ...[...realPaths]
      .filter(([path, real]) => path !== real && isOutermost(path))
      .map(([path, real]) => ({ path, how: ["--symlink", real] })),
    ...secrets.filter((path) => !secrets.some((other) => isBelow(path, other))).flatMap((path) => cover(path, inputs)),
    ...readable.map((path) => ({ path, how: ["--ro-bind-try", path] })),
    ...writable.map((path) => ({ path, how: ["--bind-try", path] })),
  ];
  // A later mount covers an earlier one, so a folder must come before what is inside it.
  mounts.sort((one, other) => one.path.length - other.path.length);
  return { args: mounts.flatMap(({ path, how }) => [...how, path]), inputs };
}

function cover(path: string, inputs: string[]): IMount[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (stats.isDirectory()) return [{ path, how: ["--tmpfs"] }];
  // Maven refuses to start on an empty file.
  inputs.push(basename(path) === "settings.xml" ? "<settings/>\n" : "");
  return [{ path, how: ["--ro-bind-data", String(FIRST_INPUT + inputs.length - 1)] }];
}
