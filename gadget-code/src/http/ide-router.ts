import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { GadgetError } from "@gadget/api";
import compression from "compression";
import express, { type Request, type RequestHandler, Router } from "express";
import { prefixOf } from "../deployment/path-prefix.ts";

const NAMED_FILES = ["/third-party-notices.txt", "/manifest.webmanifest", "/service-worker.js", "/icons/:name"];
const TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
};
const FOR_GOOD = { immutable: true, maxAge: "1y" };

/** Serves the built IDE. Every other path is one of its pages. */
export function ideRouter(folder: string, basePath: string): Router {
  const router = Router();
  router.use(compression());
  const assets = join(folder, "assets");
  router.use("/assets", precompressed(assets), express.static(assets, { ...FOR_GOOD, redirect: false }), () => {
    throw new GadgetError("not_found", "This file is of an earlier version of the IDE. Reload the page.");
  });
  for (const path of NAMED_FILES) router.get(path, express.static(folder));
  // Every page waits for this one before it paints.
  router.get("/early.js", express.static(folder, { maxAge: "1d" }));
  router.get("/{*page}", async (request, response) => {
    const page = await readFile(join(folder, "index.html"), "utf8").catch(() => {
      throw new GadgetError("not_found", "The IDE is not built. Run `pnpm build`, or `pnpm dev` to work on it.");
    });
    response.set("cache-control", "no-cache").vary("x-forwarded-prefix");
    response.send(page.replace('<base href="/"', `<base href="${baseOf(request, basePath)}"`));
  });
  return router;
}

/** Sends the copy that the build compressed, where there is one. */
function precompressed(root: string): RequestHandler {
  return (request, response, next) => {
    const encoding = request.acceptsEncodings("br") || request.acceptsEncodings("gzip");
    const type = TYPES[extname(request.path)];
    if (!encoding || !type || request.method !== "GET") return next();
    const headers = { "content-encoding": encoding, "content-type": type, vary: "accept-encoding" };
    const options = { ...FOR_GOOD, root, headers, acceptRanges: false };
    response.sendFile(`${request.path}.${encoding}`, options, (error) => error && !response.headersSent && next());
  };
}

/**
 * The IDE derives every address from this. A prefix has no character that HTML would need escaped. With none known,
 * the way back up from the page is right at the root, and also behind a proxy that strips a prefix without saying so.
 */
function baseOf(request: Request, basePath: string): string {
  const prefix = prefixOf(request, basePath);
  return prefix ? `${prefix}/` : "../".repeat(request.path.split("/").length - 2) || "./";
}
