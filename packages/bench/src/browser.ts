import { findOnPath } from "@gadget/programs";
import { chromium } from "@playwright/test";
import type { IChat } from "./contenders/contender.ts";

/** In a new browser, from the start of the navigation to the frame that has `text`, by the page's own clock. */
export async function timeColdLoad({ url, headers }: NonNullable<IChat["page"]>, text: string): Promise<number> {
  const executablePath = (await findOnPath("chromium-headless-shell")) ?? (await findOnPath("chromium"));
  const browser = await chromium.launch({ executablePath, args: ["--no-proxy-server", "--disable-gpu"] });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, extraHTTPHeaders: headers });
    await page.addInitScript(`window.shownAt = new Promise((resolve) => new MutationObserver((_, observer) => {
      if (!document.body?.textContent.includes(${JSON.stringify(text)})) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { childList: true, subtree: true, characterData: true }))`);
    await page.goto(url, { waitUntil: "commit" });
    await page.getByText(text).first().waitFor({ timeout: 60_000 });
    return await page.evaluate<number>("window.shownAt");
  } finally {
    await browser.close();
  }
}
