// Serves the drone that was built with this service. It holds no secret, so like the IDE's files it needs no token.
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, realpath, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { Router } from "express";

const OWN_PLATFORM = `${process.platform}-${process.arch}`;

/** `folder` is the drone's package. */
export function joinRouter(folder: string): Router {
  const tarballs = new Map<boolean, Promise<Buffer>>();

  function tarballOf(withBinaries: boolean): Promise<Buffer> {
    const tarball = tarballs.get(withBinaries) ?? pack(folder, withBinaries);
    tarballs.set(withBinaries, tarball);
    tarball.catch(() => tarballs.delete(withBinaries));
    return tarball;
  }

  return Router()
    .get("/join/install.js", async (_request, response) => {
      const script = await readFile(join(folder, "dist", "install.cjs"));
      response.set("cache-control", "no-store").type("js").send(script);
    })
    .get("/join/gadget-drone.tgz", async (request, response) => {
      const tarball = await tarballOf(request.query.platform === OWN_PLATFORM);
      response.set("cache-control", "no-store").type("application/gzip").send(tarball);
    });
}

/** An npm tarball. The same files give the same bytes, by which a machine knows that it has this drone already. */
async function pack(folder: string, withBinaries: boolean): Promise<Buffer> {
  const { create } = await import("tar");
  const stage = await mkdtemp(join(tmpdir(), "gadget-drone-"));
  try {
    await cp(folder, join(stage, "package"), { recursive: true });
    if (withBinaries) await copyDependencies(folder, join(stage, "package", "node_modules"));
    return await buffer(create({ cwd: stage, gzip: true, portable: true, noMtime: true }, ["package"]));
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

/** Of the optional dependencies, which are a package for each platform, only this machine's is installed. */
async function copyDependencies(folder: string, target: string): Promise<void> {
  const manifestPath = join(folder, "package.json");
  const { dependencies, optionalDependencies } = JSON.parse(await readFile(manifestPath, "utf8"));
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    const places = createRequire(manifestPath).resolve.paths(name) ?? [];
    const found = places.map((place) => join(place, name)).find(existsSync);
    if (!found) continue;
    const source = await realpath(found);
    await cp(source, join(target, name), { recursive: true, dereference: true });
    await copyDependencies(source, target);
  }
}
