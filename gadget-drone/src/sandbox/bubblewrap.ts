import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { messageOf } from "@gadget/api";
import { findProgram } from "./view/paths.ts";

const PROBE_MS = 20_000;

/** For every sandbox. Its own network is added unless the policy is "host". */
export const CONFINEMENT = [
  "--unshare-user --unshare-pid --unshare-ipc --unshare-uts --unshare-cgroup-try --hostname localhost",
  "--cap-drop ALL --new-session --die-with-parent --as-pid-1",
].flatMap((line) => line.split(" "));

/** Root needs no capability to change the kernel's settings, and bubblewrap leaves them writable. */
export const KERNEL_MOUNTS = ["--proc", "/proc", "--ro-bind", "/proc/sys", "/proc/sys", "--dev", "/dev"];

const INSTALL_COMMANDS: [distributions: RegExp, command: string][] = [
  [/debian|ubuntu/, "sudo apt install bubblewrap"],
  [/fedora|rhel|centos/, "sudo dnf install bubblewrap"],
  [/arch/, "sudo pacman -S bubblewrap"],
  [/suse/, "sudo zypper install bubblewrap"],
  [/alpine/, "sudo apk add bubblewrap"],
];

/** Absolute paths, so that nothing that a command wrote can take their place. */
export interface IPrograms {
  bwrap: string;
  bash: string;
  setsid: string;
}

export type Probe = { kind: "working"; programs: IPrograms } | { kind: "unusable"; problem: string };

export async function probeBubblewrap(onProgress: (text: string) => void): Promise<Probe> {
  const unusable = (problem: string): Probe => ({ kind: "unusable", problem });
  if (process.platform !== "linux") return unusable("The sandbox needs Linux. Run the drone there to have one.");
  const [bash, setsid, installed] = ["bash", "setsid", "bwrap"].map((name) => findProgram(name, process.env.PATH));
  if (!bash || !setsid) return unusable("The sandbox needs bash and setsid on PATH. Install bash and util-linux.");
  const bwrap = installed ?? (await installBubblewrap(onProgress));
  if (!bwrap) return unusable(explainMissing(await readSetting("/etc/os-release")));
  try {
    const args = [...CONFINEMENT, "--unshare-net", "--ro-bind", "/", "/", ...KERNEL_MOUNTS, bash, "--norc", "-c", ":"];
    await promisify(execFile)(bwrap, args, { cwd: "/", env: {}, timeout: PROBE_MS });
    return { kind: "working", programs: { bwrap, bash, setsid } };
  } catch (error) {
    const said = (error as { stderr?: string }).stderr?.trim().slice(0, 400) || "it gave no reason";
    return unusable(`Bubblewrap cannot make a sandbox here (${said}). ${await findRemedy(bwrap)}`);
  }
}

async function installBubblewrap(onProgress: (text: string) => void): Promise<string | undefined> {
  const { installFromConda } = await import("@gadget/programs");
  return installFromConda({ spec: "bubblewrap", program: "bwrap", onProgress }).catch((error: unknown) => {
    onProgress(messageOf(error));
    return undefined;
  });
}

export function explainMissing(osRelease: string): string {
  const names = osRelease.match(/^ID(_LIKE)?=.*$/gm)?.join(" ") ?? "";
  const command = INSTALL_COMMANDS.find(([distributions]) => distributions.test(names))?.[1];
  const step = command ? `Install it with: ${command}` : "Install your distribution's bubblewrap package";
  return `The sandbox needs bubblewrap, which is not installed. ${step} (then restart the drone).`;
}

async function findRemedy(bwrap: string): Promise<string> {
  if ((await readSetting("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")) === "1") {
    return (
      `AppArmor restricts user namespaces. Give ${bwrap} a profile with the rule "userns,", or lift the restriction ` +
      "with: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0 (then restart the drone)."
    );
  }
  for (const [name, value] of Object.entries({
    "kernel.unprivileged_userns_clone": 1,
    "user.max_user_namespaces": 15000,
  })) {
    if ((await readSetting(`/proc/sys/${name.replace(".", "/")}`)) !== "0") continue;
    return `User namespaces are turned off. Turn them on with: sudo sysctl ${name}=${value} (then restart the drone).`;
  }
  return (
    "It needs user namespaces. Start a Docker container with --security-opt seccomp=unconfined --security-opt " +
    "apparmor=unconfined --security-opt systempaths=unconfined, and a systemd unit without RestrictNamespaces."
  );
}

async function readSetting(path: string): Promise<string> {
  return (await readFile(path, "utf8").catch(() => "")).trim();
}
