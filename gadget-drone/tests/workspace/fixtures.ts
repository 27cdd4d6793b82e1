import { execFileSync, spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openWorkspace } from "../../src/workspace/workspace.ts";

export const OWNER = { token: null, isGuest: false };
export const newId = () => randomBytes(12).toString("hex");
export const quietly = () => ({ onActivity() {}, signal: new AbortController().signal });

const SHELL_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

/** Runs a script as the agent or a person would. */
export function sh(cwd, script) {
  const identity = ["AUTHOR", "COMMITTER"].map((role) => `GIT_${role}_NAME=P GIT_${role}_EMAIL=p@example.com`);
  const prelude = `as_person() { export ${identity.join(" ")}; }; new_repo() { as_person; git init -q -b main "$@"; }`;
  return execFileSync("bash", ["--norc", "-ec", `${prelude}\n${script}`], { cwd, env: SHELL_ENV, stdio: "pipe" })
    .toString()
    .trimEnd();
}

export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(root, path), content);
  }
}

export const read = (root, path) => fs.readFileSync(join(root, path), "utf8");

/** Every file and link below a folder, byte for byte. Names are Latin-1, so that any bytes can be compared. */
export function snapshot(root, skip = [".git"], prefix = "") {
  const found = {};
  const locate = (path) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, "latin1")]);
  for (const name of fs.readdirSync(locate(prefix), "latin1")) {
    const path = prefix + name;
    if (skip.includes(path)) continue;
    const stats = fs.lstatSync(locate(path));
    if (stats.isDirectory()) Object.assign(found, snapshot(root, skip, `${path}/`));
    else if (stats.isSymbolicLink()) found[path] = `link ${fs.readlinkSync(locate(path), "latin1")}`;
    else {
      const bytes = fs.readFileSync(locate(path));
      const content = bytes.length > 200 ? createHash("sha1").update(bytes).digest("hex") : bytes.toString("latin1");
      found[path] = `${stats.mode & 0o100 ? "executable" : "file"} ${content}`;
    }
  }
  return found;
}

/** The service's packs, kept in a folder. */
export function folderPackStore(folder) {
  const pathOf = (owner, name) => join(folder, `${owner.kind}-${owner.id}-${name}`);
  const list = async (owner) =>
    fs.existsSync(pathOf(owner, "list")) ? JSON.parse(fs.readFileSync(pathOf(owner, "list"), "utf8")) : [];
  fs.mkdirSync(folder, { recursive: true });
  return {
    pathOf,
    list,
    async upload(owner, pack, file) {
      const packs = await list(owner);
      if (packs.some(({ commit }) => commit === pack.commit)) return;
      fs.copyFileSync(file, pathOf(owner, pack.commit));
      fs.writeFileSync(pathOf(owner, "list"), JSON.stringify([...packs, pack]));
    },
    download: (owner, commit, file) => fs.promises.copyFile(pathOf(owner, commit), file),
  };
}

function specOf(changes) {
  return {
    sessionId: newId(),
    projectId: newId(),
    epoch: 1,
    gitUrl: "",
    gitAccess: OWNER,
    baseBranch: null,
    publishedBase: null,
    branch: "gadget/work",
    author: { name: "Ada Lovelace", email: "ada@example.com" },
    checkpoint: null,
    ...changes,
  };
}

/** A local repository, and two drones that share one store of packs. */
export async function createWorld(onFinished, files = { "keep.txt": "one\n" }, setUp = "") {
  const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "gadget-workspace-")));
  onFinished(() => fs.rmSync(home, { recursive: true, force: true }));
  const source = join(home, "source");
  writeFiles(source, files);
  sh(source, `new_repo; git add -Af; ${setUp}\ngit commit -qm First`);
  const packs = folderPackStore(join(home, "packs"));
  const folder = join(home, "first");
  const otherFolder = join(home, "second");
  const spec = specOf({ gitUrl: source });
  const world = {
    home,
    source,
    packs,
    folder,
    otherFolder,
    spec,
    owner: { kind: "session", id: spec.sessionId },
    sessionDir: join(folder, ".gadget/sessions", spec.sessionId),
    gitDir: join(folder, ".gadget/sessions", spec.sessionId, "checkpoints.git"),
    workspace: await openWorkspace(folder, packs),
    other: await openWorkspace(otherFolder, packs),
    open: (changes = {}) => world.workspace.open({ ...spec, ...changes }, quietly()),
    openElsewhere: (changes = {}) => world.other.open({ ...spec, epoch: 2, ...changes }, quietly()),
    async restart() {
      world.workspace = await openWorkspace(folder, packs);
      return world.open();
    },
    /** Saves the checkout and restores it on the other drone. */
    async handOver(checkout) {
      const checkpoint = await checkout.checkpoint();
      await checkout.upload(checkpoint);
      await world.other.remove(spec.sessionId);
      return { checkpoint, restored: await world.openElsewhere({ checkpoint }) };
    },
  };
  return world;
}

/** Runs a script between two checkpoints. */
export async function turn(checkout, script) {
  const start = await checkout.checkpoint();
  sh(checkout.root, script);
  const end = await checkout.checkpoint();
  return {
    start,
    end,
    undo: (where = checkout) => where.applyChange(end, start),
    redo: (where = checkout) => where.applyChange(start, end),
  };
}

/** A PATH on which git runs a script, in place of itself, for one of its commands. The script finds it as `$git`. */
export function pathWithTrap(world, command, script) {
  const text = `#!/bin/bash\ngit=${sh("/", "command -v git")}\n[[ " $* " == *" ${command} "* ]] || exec $git "$@"\n${script}\n`;
  writeFiles(world.home, { "bin/git": text });
  sh(world.home, "chmod +x bin/git");
  return `${world.home}/bin:${process.env.PATH}`;
}

/** Keeps swapping a folder for a link and back, as a command's background process could, while `work` runs. */
export async function whileSwapping(folder, target, work) {
  const script = `
    const fs = require("node:fs");
    const [folder, target] = process.argv.slice(1);
    fs.symlinkSync(target, folder + "-link");
    console.log("ready");
    const move = (from, to) => {
      try { fs.renameSync(from, to); } catch {
        // A write has made the folder anew while it was away.
        try { fs.renameSync(to, folder + "-" + Math.random()); move(from, to); } catch {}
      }
    };
    for (const parent = process.ppid; process.ppid === parent; ) {
      for (const other of [folder + "-real", folder + "-link"]) {
        move(folder, other);
        move(other.endsWith("-real") ? folder + "-link" : folder + "-real", folder);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() / 5);
      }
    }`;
  const child = spawn(process.execPath, ["-e", script, folder, target], { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  try {
    await once(child.stdout, "data");
    return await work();
  } finally {
    child.kill();
    await closed;
  }
}

export function coveredBy(world, checkpoint) {
  return sh(world.gitDir, `git ls-tree -r --name-only ${checkpoint.tree}`).split("\n");
}
