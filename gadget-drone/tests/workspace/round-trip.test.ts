import * as fs from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { createWorld, sh, snapshot } from "./fixtures.ts";

// Few names, so that files, folders and links keep taking each other's places.
const name = fc.constantFrom("a", "a", "b", "-x :(y)*\\", 'caf\xe9\n"');
const operation = fc.record({
  kind: fc.constantFrom("write", "write", "executable", "link", "delete", "commit"),
  path: fc.array(name, { minLength: 1, maxLength: 3 }),
  content: fc.oneof(fc.constantFrom("", "one\r\ntwo\n", "$Id$\n"), fc.uint8Array()),
});
const operations = fc.array(operation, { minLength: 2, maxLength: 8 });

function perform(root, { kind, path, content }) {
  if (kind === "commit") return sh(root, "git add -A; git commit -q --allow-empty -m Work");
  const locate = (depth) =>
    Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path.slice(0, depth).join("/"), "latin1")]);
  for (let depth = 1; depth <= path.length; depth++) {
    const stats = fs.lstatSync(locate(depth), { throwIfNoEntry: false });
    if (stats?.isDirectory() && depth < path.length) continue;
    if (stats?.isDirectory()) fs.rmSync(locate(depth), { recursive: true });
    else if (stats) fs.unlinkSync(locate(depth));
    if (depth < path.length) fs.mkdirSync(locate(depth));
  }
  if (kind === "link") fs.symlinkSync(content.length % 2 ? "b" : "nowhere", locate());
  else if (kind !== "delete") fs.writeFileSync(locate(), content, { mode: kind === "executable" ? 0o755 : 0o644 });
}

test("after any file operations, a restore is byte-identical, and undo then redo goes there and back", async () => {
  const world = await createWorld(onTestFinished, { ".gitattributes": "* text=auto\n", "a/a": "1", b: "2" });
  const status = "git rev-parse HEAD; git status --short";
  const property = fc.asyncProperty(operations, operations, async (earlier, during) => {
    await world.workspace.remove(world.spec.sessionId);
    const checkout = await world.open();
    for (const step of earlier) perform(checkout.root, step);
    const [before, start] = [snapshot(checkout.root), await checkout.checkpoint()];
    for (const step of during) perform(checkout.root, step);
    const after = snapshot(checkout.root);
    const { checkpoint, restored } = await world.handOver(checkout);

    expect(snapshot(restored.root)).toEqual(after);
    expect(sh(restored.root, status)).toBe(sh(checkout.root, status));
    expect(await restored.checkpoint()).toEqual(checkpoint);
    await restored.applyChange(checkpoint, start);
    expect(snapshot(restored.root)).toEqual(before);
    await restored.applyChange(start, checkpoint);
    expect(snapshot(restored.root)).toEqual(after);
  });
  await fc.assert(property, { seed: 20_250_101, numRuns: 12 });
});
