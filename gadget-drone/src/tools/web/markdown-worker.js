// A thread's entry file, which Node loads as it is when the drone runs from source. That is why it is not TypeScript.
import { parentPort, workerData } from "node:worker_threads";
import { htmlToMarkdown } from "@mdream/js";

const markdown = htmlToMarkdown(workerData.html, {
  origin: workerData.url,
  clean: { emptyLinks: true, emptyImages: true, emptyLinkText: true, selfLinkHeadings: true },
  plugins: { filter: { exclude: ["nav", "footer", "svg"] } },
});
parentPort.postMessage(markdown.replace(/\]\(data:[^)]*\)/g, "]()"));
