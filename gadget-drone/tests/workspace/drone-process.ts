// Plays one scene with a workspace, in a process that a test can kill or confine, and prints what happened as JSON.
import { randomBytes } from "node:crypto";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openWorkspace } from "../../src/workspace/workspace.ts";
import { folderPackStore, quietly, sh, snapshot, turn, writeFiles } from "./fixtures.ts";

const { scene, folder, packsFolder, spec } = JSON.parse(process.argv[2]);
const workspace = await openWorkspace(folder, folderPackStore(packsFolder));
const open = () => workspace.open(spec, quietly());
const say = (value) => console.log(JSON.stringify(value));

const scenes = {
  async checkpoint() {
    await (await open()).checkpoint();
  },

  async permissions() {
    const checkout = await open();
    const locked = await turn(checkout, "echo two > keep.txt; touch secret new.txt; chmod 000 keep.txt secret lib");
    const undo = await locked.undo();
    sh(checkout.root, "chmod 700 keep.txt secret lib");
    const readOnly = await turn(checkout, "touch lib/new.txt; chmod 500 lib");
    const refusal = await readOnly.undo().catch((error) => error.message);
    await workspace.remove(spec.sessionId);
    say({ unshippedFiles: locked.end.unshippedFiles, undo, refusal });
  },

  /** Tries each step with more and more room until it works, so that the disk fills at many different points. */
  async fullDisk() {
    const filler = join(folder, "filler");
    const failures = {};
    const squeeze = async (name, step, check = () => {}) => {
      failures[name] = [];
      for (let room = 0; ; room = room * 1.5 + 4096) {
        const { bavail, bsize } = statfsSync(folder);
        writeFileSync(filler, Buffer.alloc(Math.max(bavail * bsize - Math.ceil(room), 0)));
        const outcome = await step().then(
          (result) => ({ result }),
          (error) => ({ error }),
        );
        rmSync(filler);
        if (!outcome.error) return outcome.result;
        if (room > bavail * bsize) throw outcome.error;
        failures[name].push(outcome.error.code === "disk_full" ? "disk_full" : outcome.error.message);
        check();
      }
    };
    const checkout = await squeeze("open", open);
    const start = await checkout.checkpoint();
    sh(checkout.root, "git commit -q --allow-empty -m Second");
    writeFiles(checkout.root, { "keep.txt": "two\n", "new.bin": randomBytes(90_000) });
    const files = snapshot(checkout.root);
    const end = await squeeze("checkpoint", () => checkout.checkpoint());
    await squeeze("upload", () => checkout.upload(end));
    await checkout.applyChange(end, start);
    const undone = JSON.stringify(snapshot(checkout.root));
    await squeeze(
      "redo",
      () => checkout.applyChange(start, end),
      () => {
        if (JSON.stringify(snapshot(checkout.root)) !== undone) failures.redo.push("files changed");
      },
    );
    await squeeze("drop", () => workspace.remove(spec.sessionId));
    const restored = await squeeze("restore", () => workspace.open({ ...spec, checkpoint: end }, quietly()));
    say({
      failures,
      files,
      restoredFiles: snapshot(restored.root),
      log: sh(restored.root, "git fsck; git log --format=%s"),
    });
  },
};
await scenes[scene]();
