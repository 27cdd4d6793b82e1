import { gzipSync } from "node:zlib";
import { findOnPath } from "@gadget/programs";
import { type Browser, chromium } from "@playwright/test";
import type { IChat } from "./contenders/contender.ts";

export interface IColdLoad {
  ms: number;
  scriptKB: number;
}

export async function launchBrowser(): Promise<Browser> {
  const executablePath = (await findOnPath("chromium-headless-shell")) ?? (await findOnPath("chromium"));
  return chromium.launch({ executablePath, args: ["--no-proxy-server", "--disable-gpu"] });
}

/** In a new browser, from the start of the navigation until `text` is in the page, by the page's own clock. */
export async function timeColdLoad({ url, headers }: NonNullable<IChat["page"]>, text: string): Promise<IColdLoad> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, extraHTTPHeaders: headers });
    await page.addInitScript(`window.shown = new Promise((resolve) => new MutationObserver((_, observer) => {
      if (!document.body?.textContent.includes(${JSON.stringify(text)})) return;
      observer.disconnect();
      const scripts = performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => name.endsWith(".js"));
      requestAnimationFrame(() => resolve({ ms: performance.now(), scripts }));
    }).observe(document, { childList: true, subtree: true, characterData: true }))`);
    await page.goto(url, { waitUntil: "commit" });
    await page.getByText(text).first().waitFor({ timeout: 60_000 });
    const { ms, scripts } = await page.evaluate<{ ms: number; scripts: string[] }>("window.shown");
    const bodies = await Promise.all(scripts.map(async (script) => (await page.request.get(script)).body()));
    return { ms, scriptKB: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000 };
  } finally {
    await browser.close();
  }
}
