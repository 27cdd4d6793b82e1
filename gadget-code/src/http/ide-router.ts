import { join } from "node:path";
import { GadgetError } from "@gadget/api";
import compression from "compression";
import express, { Router } from "express";

/** Serves the built IDE. Every other path is one of its pages. */
export function ideRouter(folder: string): Router {
  const router = Router();
  router.use(compression());
  router.use("/assets", express.static(join(folder, "assets"), { immutable: true, maxAge: "1y" }), () => {
    throw new GadgetError("not_found", "This file is of an earlier version of the IDE. Reload the page.");
  });
  router.use(express.static(folder, { index: false }));
  router.get("/{*page}", (_request, response, next) => {
    response.sendFile("index.html", { root: folder, headers: { "cache-control": "no-cache" } }, (error) => {
      if (error)
        next(new GadgetError("not_found", "The IDE is not built. Run `pnpm build`, or `pnpm dev` to work on it."));
    });
  });
  return router;
}
