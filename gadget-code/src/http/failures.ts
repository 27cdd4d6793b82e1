import { ERROR_STATUS } from "@gadget/api";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { explainFailure } from "../explain-failure.ts";

export function sendFailures(logger: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    // With the answer under way, or the client gone, a broken connection is the only message left.
    if (response.headersSent || response.destroyed || response.socket?.destroyed) return void response.destroy();
    const failure = explainFailure(error, logger);
    response.status(ERROR_STATUS[failure.code]).json(failure.toFailure());
  };
}
