// A thread's entry file, which Node loads as it is when the drone runs from source. That is why it is not TypeScript.
import { parentPort, workerData } from "node:worker_threads";
import { htmlToMarkdown } from "@mdream/js";

// The library's `clean` option is left off, since it also rewrites what looks like a link in a block of code.
const filter = { exclude: ["nav", "footer", "svg", 'img[src^="data:"]'] };
parentPort.postMessage(htmlToMarkdown(workerData.html, { origin: workerData.url, plugins: { filter } }));
