import { findOnPath } from "@gadget/programs";
import { chromium, expect } from "@playwright/test";
import type { IChat } from "./contenders/contender.ts";

/** In a new browser, from the start of the navigation until the frame with `text` is drawn, by the page's own clock. */
export async function timeColdLoad({ url, headers }: NonNullable<IChat["page"]>, text: string): Promise<number> {
  const executablePath = (await findOnPath("chromium-headless-shell")) ?? (await findOnPath("chromium"));
  const browser = await chromium.launch({ executablePath, args: ["--no-proxy-server", "--disable-gpu"] });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, extraHTTPHeaders: headers });
    await page.addInitScript(`window.shownAt = new Promise((resolve, reject) => {
 setTimeout(() => reject(new Error("The page did not show its transcript.")), 60_000);
 new MutationObserver((_, observer) => {
      if (!document.body?.textContent.includes(${JSON.stringify(text)})) return;
      observer.disconnect();
      requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" }));
    }).observe(document, { childList: true, subtree: true, characterData: true });
})`);
    await page.goto(url, { waitUntil: "commit" });
    const shownAt = await page.evaluate<number>("window.shownAt");
    // Only now, since Playwright's search would take the page's thread from the load.
    await expect(page.getByText(text).first()).toBeInViewport();
    return shownAt;
  } finally {
    await browser.close();
  }
}
