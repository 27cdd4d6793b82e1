import { findOnPath } from "@gadget/programs";
import { chromium, expect, type Page } from "@playwright/test";
import type { IChat } from "./contenders/contender.ts";

export type IPageAddress = NonNullable<IChat["page"]>;

/** A function for the page. It resolves to the time at which the next frame has been laid out and painted. */
export const NEXT_PAINT = `() => new Promise((resolve) => requestAnimationFrame(() =>
  scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" })))`;

/** In a new browser, with nothing cached. */
export async function withPage<Result>(
  headers: IPageAddress["headers"],
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const executablePath = (await findOnPath("chromium-headless-shell")) ?? (await findOnPath("chromium"));
  const browser = await chromium.launch({ executablePath, args: ["--no-proxy-server", "--disable-gpu"] });
  try {
    return await work(await browser.newPage({ viewport: { width: 1440, height: 900 }, extraHTTPHeaders: headers }));
  } finally {
    await browser.close();
  }
}

/** From the start of the navigation until the frame with `text` is painted, by the page's own clock. */
export function timeColdLoad({ url, headers }: IPageAddress, text: string): Promise<number> {
  return withPage(headers, async (page) => {
    await page.addInitScript(`window.shownAt = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("The page did not show its transcript.")), 60_000);
      new MutationObserver((_, observer) => {
        if (!document.body?.textContent.includes(${JSON.stringify(text)})) return;
        observer.disconnect();
        resolve((${NEXT_PAINT})());
      }).observe(document, { childList: true, subtree: true, characterData: true });
    })`);
    await page.goto(url, { waitUntil: "commit" });
    const shownAt = await page.evaluate<number>("window.shownAt");
    // Only now, since Playwright's search would take the page's thread from the load.
    await expect(page.getByText(text).first()).toBeInViewport();
    return shownAt;
  });
}
