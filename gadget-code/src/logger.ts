import pino, { type DestinationStream, type Logger } from "pino";
import type { IConfig } from "./config.ts";

const HIDDEN = "[redacted]";
const SECRET_WORDS = "authorization|cookies?|password|passwordHash|passwd|secret|token|key";
const SECRET_FIELD = new RegExp(`(?:${SECRET_WORDS})$|^(?:body|rawHeaders)$`, "i");

/** Of each match, only the first group stays. */
const SECRETS_IN_TEXT: readonly RegExp[] = [
  /(:\/\/)[^\s/]{1,2000}(?=@)/g,
  /\b((?:authorization|cookie): *)[^\r\n]+/gi,
  /\b((?:Bearer|Basic) +)[\w.~+/=-]{8,}/g,
  new RegExp(`((?:${SECRET_WORDS})=)[^\\s&]+`, "gi"),
  new RegExp(`((?:${SECRET_WORDS})["']?: *)(["'])(?:\\\\.|(?!\\2).)*\\2?`, "gi"),
  /(\/setup#)\w+/g,
  /(^|[^\w-])(?:g[a-z]t_|sk-|gh[pousr]_|github_pat_|glpat-|eyJ)[\w.-]{16,}/g,
];

/** Writes JSON lines to standard error, which leaves standard output to a command's result. */
export function createLogger(config: IConfig, destination: DestinationStream = process.stderr): Logger {
  function redact(field: string, value: unknown): unknown {
    if (SECRET_FIELD.test(field)) return HIDDEN;
    if (typeof value !== "string") return value;
    const text = config.secret ? value.replaceAll(config.secret, HIDDEN) : value;
    return SECRETS_IN_TEXT.reduce((rest, pattern) => rest.replace(pattern, `$1${HIDDEN}`), text);
  }

  return pino(
    {
      level: config.logLevel,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      // On the finished line, so that it covers messages, stacks, causes and fields at any depth alike.
      hooks: { streamWrite: (line) => `${JSON.stringify(JSON.parse(line), redact)}\n` },
    },
    destination,
  );
}
