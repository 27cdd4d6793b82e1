// The entry file of convert.ts's process, which Node loads as it is when the service runs from source. That is why it
// is not TypeScript.
import { Worker } from "node:worker_threads";
import { htmlToMarkdown } from "@mdream/js";
import { getDocumentProxy } from "unpdf";

/** In a thread of its own, since a parser may never yield. It holds even if the web node has died. */
const WATCHDOG = `
  const { seconds, megabytes } = require("node:worker_threads").workerData;
  setInterval(() => {
    if (process.uptime() > seconds || process.memoryUsage.rss() > megabytes * 2 ** 20) process.kill(process.pid, "SIGKILL");
  }, 20);`;

/** Stops just past `room` characters, which is enough to be refused. */
async function pagesOfPdf(bytes, room) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= pdf.numPages && room >= 0; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const text = items.map(({ str, hasEOL }) => (hasEOL ? `${str}\n` : str)).join("");
    page.cleanup();
    pages.push(text.slice(0, room + 1));
    room -= text.length;
  }
  return pages;
}

function pageOfHtml(html, room) {
  const filter = { exclude: ["nav", "svg", 'img[src^="data:"]'] };
  return htmlToMarkdown(html, { plugins: { filter } }).slice(0, room + 1);
}

process.on("message", async ({ pdf, html, bounds }) => {
  new Worker(WATCHDOG, { eval: true, workerData: bounds });
  try {
    process.send({ pages: pdf ? await pagesOfPdf(pdf, bounds.characters) : [pageOfHtml(html, bounds.characters)] });
  } catch (error) {
    process.send({ errorName: error.name });
  }
});
