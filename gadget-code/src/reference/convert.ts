import { fork } from "node:child_process";
import { once } from "node:events";
import { GadgetError, REFERENCE_LIMITS } from "@gadget/api";
import pLimit from "p-limit";

const BOUNDS = { seconds: 60, megabytes: 1024, characters: REFERENCE_LIMITS.documentCharacters };

type Source = { pdf: Buffer } | { html: string };
type Reply = { pages: string[] } | { errorName: string };

/** So that the bound on memory holds for the web node as a whole. */
const inTurn = pLimit(1);

/**
 * Takes the text of each page out of a PDF, or of a web page as one. It runs in a process, since a small file can
 * unpack to gigabytes outside the heap, which is all that a thread's limits cover.
 */
export async function convert(name: string, source: Source, bounds = BOUNDS): Promise<string[]> {
  const reply = await inTurn(async () => {
    const converter = fork(new URL("./converter.js", import.meta.url), {
      env: {},
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      serialization: "advanced",
    });
    let answer: Reply | undefined;
    converter.on("message", (message: Reply) => {
      answer = message;
      converter.kill();
    });
    // If it dies before it has read this, its end is reported below.
    converter.send({ ...source, bounds }, () => undefined);
    await once(converter, "exit");
    return answer;
  });
  if (reply && "pages" in reply) return reply.pages;
  if (!reply) {
    const problem = `takes more than ${bounds.seconds} seconds or ${bounds.megabytes} MB of memory to read`;
    throw new GadgetError("too_large", `${name} ${problem}. Split it, or upload its text.`);
  }
  const problem =
    reply.errorName === "PasswordException"
      ? "is locked with a password. Save a copy without one, and upload that."
      : `is damaged, or is not ${"pdf" in source ? "a PDF" : "a web page"}. Download or export it again.`;
  throw new GadgetError("invalid", `${name} ${problem}`);
}
