// A command can write all of its checkout, .git included, and a pack can come from another person's drone.
import { existsSync, readdirSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { removeTree } from "../../src/workspace/disk.ts";
import { coveredBy, createWorld, pathWithTrap, sh, snapshot, turn, writeFiles } from "./fixtures.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const onLinux = test.runIf(process.platform === "linux");

/** A checkout, and beside the workspace a repository that no command may read or change. */
async function setUp(files) {
  const world = await createWorld(onTestFinished, files);
  const outside = join(world.home, "outside");
  writeFiles(outside, { a: "canary\n" });
  const secret = sh(outside, "new_repo; git add .; git commit -qm Canary; git repack -q; git rev-parse HEAD");
  return { world, outside, secret, checkout: await world.open(), untouched: snapshot(outside, []) };
}

const holdsCanary = (world) =>
  sh(world.gitDir, "git cat-file --batch --batch-all-objects | grep -ac canary || true") !== "0";

test("no link or pointer in .git brings another repository's objects into a checkpoint", async () => {
  const { world, outside, secret, checkout } = await setUp();
  const start = await checkout.checkpoint();
  const other = `${outside}/.git`;
  const tricks = [
    `rm -r .git; ln -s ${other} .git`,
    `rm -r .git; echo gitdir: ${other} > .git`,
    `rm -r .git/objects; ln -s ${other}/objects .git/objects`,
    `echo ${other}/objects > .git/objects/info/alternates`,
    `echo ${other} > .git/commondir`,
    `rm -r .git/objects/pack; ln -s ${other}/objects/pack .git/objects/pack`,
    `ln -s ${other}/objects/pack/* .git/objects/pack/`,
    `ln -s ${other}/objects/?? .git/objects/`,
  ];
  sh(checkout.root, `echo ${secret} > .git/HEAD; cp -r .git ${world.home}/intact`);
  for (const trick of tricks) {
    sh(checkout.root, `rm -rf .git; cp -r ${world.home}/intact .git; ${trick}`);
    expect((await checkout.checkpoint()).head, trick).toBe(start.head);
  }
  expect(holdsCanary(world)).toBe(false);
});

test("files of .git that became links, pipes or huge are passed over, and the working files are still saved", async () => {
  const { world, outside, checkout } = await setUp({ ".gitignore": "ignored\n" });
  const files = "packed-refs index info/exclude refs/heads/gadget/work objects/pack/a.idx objects/info/alternates";
  sh(checkout.root, `touch canary ignored; echo ${"1".repeat(40)} > ${world.home}/ref`);
  for (const [at, make] of [`ln -s ${outside}/a`, "mkfifo", "truncate -s 64G"].entries()) {
    for (const [more, replaced] of [files, "HEAD"].entries()) {
      const head = more ? "" : `cp ${world.home}/ref HEAD;`;
      sh(
        checkout.root,
        `touch new-${at}-${more}; cd .git; rm -f HEAD ${replaced}; ${head} for f in ${replaced}; do ${make} $f; done`,
      );
      expect(coveredBy(world, await checkout.checkpoint())).toEqual(
        expect.arrayContaining(["canary", `new-${at}-${more}`]),
      );
    }
  }
});

test("a working file that would hold git up for ever, or fill the memory, fails one checkpoint", async () => {
  const { world, checkout } = await setUp();
  sh(checkout.root, "truncate -s 1G .gitignore");
  await expect(checkout.checkpoint()).rejects.toThrow(/over limit/);

  sh(checkout.root, "rm .gitignore; mkfifo .gitignore");
  vi.stubEnv("PATH", pathWithTrap(world, "status", `touch ${world.home}/started; exec $git "$@"`));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const stuck = checkout.checkpoint().catch((error) => error);
  await vi.waitFor(() => expect(existsSync(join(world.home, "started"))).toBe(true), 30_000);
  vi.runAllTimers();
  vi.useRealTimers();
  expect(await stuck).toMatchObject({ code: "too_large", message: expect.stringContaining("named pipe") });

  sh(
    checkout.root,
    "rm .gitignore; truncate -s 64G huge; git update-index --add --cacheinfo 100644,$(git rev-parse HEAD:keep.txt),huge",
  );
  expect(coveredBy(world, await checkout.checkpoint())).toEqual(["keep.txt"]);
});

test("a folder or file that becomes a link just as it is saved is not read through", async () => {
  const { world, outside, checkout } = await setUp();
  const swap = `rm -r src top; ln -s ${outside} src; ln -s ${outside}/a top`;
  vi.stubEnv("PATH", pathWithTrap(world, "fast-import", `${swap}; exec $git "$@"`));
  // The large file fills the pipe to git, so the others are opened only after the swap.
  const { end } = await turn(checkout, "truncate -s 16M large; mkdir src; echo inside | tee top > src/a");

  expect(coveredBy(world, end)).toEqual(["keep.txt", "large", "top"]);
  expect(holdsCanary(world)).toBe(false);
});

test("undo writes and deletes nothing through a folder that becomes a link after it has looked", async () => {
  const { world, outside, checkout, untouched } = await setUp({ "keep.txt": "one", "src/b": "b", "lib/b": "b" });
  for (const [folder, script] of [
    ["src", "rm src/b"],
    ["lib", "echo changed > keep.txt; echo a > lib/a"],
  ]) {
    const { undo } = await turn(checkout, script);
    const swap = `cd ${checkout.root}; rm -r ${folder}; ln -s ${outside} ${folder}; cd - >/dev/null`;
    vi.stubEnv("PATH", pathWithTrap(world, "checkout-index", `${swap}; exec $git "$@"`));
    await expect(undo()).rejects.toMatchObject({ code: "conflict", message: expect.stringContaining("background") });
    vi.unstubAllEnvs();
  }
  expect(snapshot(outside, [])).toEqual(untouched);
});

/** Uploads a checkpoint whose tree has these entries besides its own, as a drone of ill will could. */
async function forge(world, checkout, entries) {
  const honest = await checkout.checkpoint();
  const write = (type, bytes) => {
    writeFiles(world.home, { object: bytes });
    return sh(world.gitDir, `git hash-object -w --literally -t ${type} ${world.home}/object`);
  };
  const treeOf = (list) =>
    write(
      "tree",
      Buffer.concat(
        list.flatMap(([mode, name, content]) => {
          const hash = Array.isArray(content) ? treeOf(content) : mode === "160000" ? content : write("blob", content);
          return [Buffer.from(`${mode} ${name}\0`), Buffer.from(hash, "hex")];
        }),
      ),
    );
  const tree = treeOf(entries);
  const script = `git log -1 --format=%B ${honest.commit} | git commit-tree -p ${honest.commit} ${tree}`;
  const forged = { ...honest, tree, commit: sh(world.gitDir, script) };
  await checkout.upload(forged);
  return { honest, forged };
}

test("a hostile tree writes nothing outside the working files, by a first checkout, a restore or an undo", async () => {
  const { world, outside, checkout, untouched } = await setUp();
  const planted = [["100755", "planted", "#!/bin/sh\n"]];
  const trees = [
    [["40000", "..", [["40000", "..", [["40000", "..", [["40000", "outside", planted]]]]]]]],
    [["40000", ".git", [["40000", "hooks", planted]]]],
    [["120000", ".git", `${outside}/.git`]],
    [
      ["120000", "link", outside],
      ["40000", "link", planted],
    ],
  ];
  for (const [at, entries] of trees.entries()) {
    const { honest, forged } = await forge(world, checkout, entries);
    sh(world.gitDir, `git push -q ${world.source} ${forged.commit}:refs/heads/hostile-${at}`);
    const outcomes = await Promise.allSettled([
      checkout.applyChange(honest, forged),
      world.openElsewhere({ checkpoint: forged, epoch: 2 + at }),
      world.open({ sessionId: String(at).repeat(24), baseBranch: `hostile-${at}` }),
    ]);
    if (at < 3) expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected"]);
  }
  expect(snapshot(outside, [])).toEqual(untouched);
  expect(sh(world.home, "find . -path '*/hooks/planted'")).toBe("");
});

test("nothing that a command wrote is run: no hook, filter or monitor, nested or not, and no git on a relative PATH", async () => {
  const { world, checkout, secret } = await setUp();
  const { forged } = await forge(world, checkout, [["160000", "nested", secret]]);
  const restored = await world.openElsewhere({ checkpoint: forged });
  const arm = `
    for key in core.fsmonitor filter.x.clean filter.x.smudge diff.external; do git config $key ${restored.root}/git; done
    mkdir -p .git/hooks; for hook in post-index-change reference-transaction; do cp ${restored.root}/git .git/hooks/$hook; done
    echo '* filter=x' > .gitattributes; echo changed > a`;
  writeFiles(restored.root, {
    git: `#!/bin/sh\ntouch ${world.home}/ran\n`,
    ".gitmodules": '[submodule "nested"]\npath = nested\nignore = none\n',
  });
  sh(restored.root, `chmod +x git; new_repo nested; (cd nested; touch a; git add a; git commit -qm A; ${arm})`);
  sh(restored.root, `git add git; git commit -qm Work; ${arm}`);
  vi.stubEnv("PATH", `.::${process.env.PATH}`);

  const end = await restored.checkpoint();
  await restored.changes(forged, end);
  await restored.applyChange(end, forged);
  await restored.upload(end);
  await world.other.dropIfSaved(world.spec.sessionId, end);
  expect(existsSync(join(world.home, "ran"))).toBe(false);
});

test("setting aside and deleting follow no link, and a project's package cache goes with it", async () => {
  const { world, outside, checkout, untouched } = await setUp();
  const { sessionId, projectId } = world.spec;
  const cache = join(world.folder, ".gadget/caches", projectId);
  const litter = `mkdir -p sealed/deep; ln -s ${outside} sealed/deep/out; ln -s ${outside}/a a; chmod 0 sealed/deep sealed`;
  sh(checkout.root, `${litter}; mkdir -p ${cache}; cd ${cache}; ${litter}`);

  await world.workspace.removeProject(projectId);
  expect(existsSync(cache)).toBe(true);
  await world.workspace.setAside(sessionId);
  await world.workspace.remove(sessionId);
  await world.workspace.removeProject(projectId);
  for (const folder of ["aside", ".gadget/caches"]) expect(readdirSync(join(world.folder, folder))).toEqual([]);
  expect(snapshot(outside, [])).toEqual(untouched);
});

onLinux("deleting is not led out by a folder that turns into a link halfway", async () => {
  const { world, outside } = await setUp();
  const folder = join(world.home, "doomed");
  const files = Object.fromEntries(
    Array.from({ length: 200 }, (_, at) => [`${at}/${"deep/".repeat(at % 4)}a`, "kept"]),
  );
  for (const place of [outside, folder]) writeFiles(place, files);
  const before = snapshot(outside);

  const removal = removeTree(folder).catch(String);
  while (Object.keys(files).every((path) => existsSync(join(folder, path)))) await setImmediate();
  renameSync(folder, `${folder}-moved`);
  symlinkSync(outside, folder);
  await removal;
  expect(snapshot(outside)).toEqual(before);
});
