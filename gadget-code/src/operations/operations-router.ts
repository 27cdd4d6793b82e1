import { Router } from "express";
import type { IServices } from "../services.ts";
import type { Signals } from "../sockets/signals.ts";

export function operationsRouter(_parts: IServices & { signals: Signals }): Router {
  return Router();
}
