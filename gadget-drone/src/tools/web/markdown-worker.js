// A thread's entry file, which Node loads as it is when the drone runs from source. That is why it is not TypeScript.
import { parentPort, workerData } from "node:worker_threads";
import { htmlToMarkdown } from "@mdream/js";

/** Each link repeats the address, and each line its quote marks, so Markdown can be far longer than its page. */
const MAX_CHARACTERS = 10_000_000;

// The library's `clean` option is left off, since it also rewrites what looks like a link in a block of code.
const filter = { exclude: ["nav", "footer", "svg", 'img[src^="data:"]'] };
const markdown = htmlToMarkdown(workerData.html, { origin: workerData.url, plugins: { filter } });
if (markdown.length > MAX_CHARACTERS) throw new RangeError("The Markdown is too long.");
parentPort.postMessage(markdown);
