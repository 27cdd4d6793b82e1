import { call, DONE } from "@gadget/testkit";
import { expect, expectAccessible, expectAccessibleInBothThemes, signIn, test } from "./fixtures.ts";
import { startPrefixProxy } from "./prefix-proxy.ts";

const region = (page, name) => page.getByRole("region", { name, exact: true });

test("the palette, the shortcuts, and the inbox on a phone", async ({ page, stack, addChat }) => {
  const chat = await addChat(undefined, { name: "Café prices", approvals: "ask" });
  const palette = page.getByRole("dialog", { name: "Command palette" });
  async function pick(typed, name) {
    await page.keyboard.press("Control+k");
    await palette.getByRole("combobox").fill(typed);
    await expect(palette.getByRole("option", { selected: true })).toContainText(name);
    await page.keyboard.press("Enter");
  }

  await page.goto("/settings/browser");
  await expect(region(page, "Notifications")).toContainText("only over HTTPS or on localhost");
  await expectAccessibleInBothThemes(page);
  await pick("light", "Light theme");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await page.getByLabel("Theme", { exact: true }).selectOption("Follow the system");
  await pick(" SHOP cafe", "Café prices");
  await expect(chat.prompt).toBeVisible();
  await pick("/comp", "/compact");
  await expect(chat.prompt).toHaveValue("/compact ");
  await pick("cart.ts", "cart.ts");
  await expect(page).toHaveURL(/panel=files&path=src%2Fcart\.ts/);
  await page.keyboard.press("Control+Shift+2");
  await expect(page.getByRole("tab", { name: "Changes" })).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("Control+.");
  await expect(chat.prompt).toBeFocused();
  await page.keyboard.press("Control+k");
  await expect(palette.getByRole("option", { name: "Show Terminal" })).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await palette.getByRole("combobox").fill("qqqq");
  await expect(palette).toContainText("Nothing matches");
  await page.keyboard.press("Escape");
  await expect(chat.prompt).toBeFocused();
  await page.keyboard.press("Control+/");
  await expect(page.getByRole("dialog")).toContainText(/Search in files.*Show Ship/);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+Shift+O");
  await expect(page.getByRole("dialog", { name: "New chat session" })).toBeVisible();
  await page.keyboard.press("Escape");

  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole("link", { name: "Home" }).click();
  const turn = await stack.bench.submit(chat.session, [call("write", { path: "menu.txt", content: "tea\n" }), DONE]);
  await region(page, "Waiting for you")
    .getByRole("link", { name: /^Create menu\.txt/ })
    .click();
  await page.getByRole("button", { name: "Allow", exact: true }).click();
  await stack.bench.finish(turn);
  await expect.poll(async () => (await stack.api.listInbox()).items).toEqual([]);

  await page.getByRole("link", { name: "Home" }).click();
  const other = await stack.bench.addSession({ _id: chat.session.project }, { name: "Unseen" });
  await stack.bench.run(other, [call("write", { path: "new.txt", content: "new\n" }), DONE]);
  await expect(region(page, "Done").getByRole("listitem")).toHaveText([/Unseen.*1 file changed.*new\.txt \+1/]);
  await expectAccessibleInBothThemes(page);
  await page.getByRole("button", { name: "Mark all read" }).click();
  await expect(region(page, "Recent chat sessions")).toContainText("Unseen");
});

test("under a prefix, the app notifies once, outlasts an outage, and takes an upgrade", async ({
  page,
  context,
  stack,
  addChat,
}) => {
  const chat = await addChat(undefined, { name: "Prices", approvals: "ask" });
  const proxy = await startPrefixProxy(stack.port);
  try {
    // The headless browser has no desktop to notify, and so refuses every notification.
    const shown = [];
    await context.exposeFunction("notify", (title, options) => shown.push({ title, ...options }));
    await context.addInitScript(`
      Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
      Notification.requestPermission = async () => (localStorage.permission = "granted");
      ServiceWorkerRegistration.prototype.showNotification = (title, options) => notify(title, options);`);
    await page.goto(`${proxy.url}/settings/browser`);
    await signIn(page, stack.user.email);
    await page.getByRole("button", { name: "Turn on notifications" }).click();
    await expect.poll(() => page.evaluate("navigator.serviceWorker.controller")).toBeTruthy();

    const devtools = await context.newCDPSession(page);
    const { errors, manifest } = await devtools.send("Page.getAppManifest");
    expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], `${proxy.url}/`, `${proxy.url}/`]);
    for (const icon of manifest.icons) expect((await fetch(icon.url)).headers.get("content-type")).toBe("image/png");

    const second = await context.newPage();
    await second.goto(proxy.url);
    await expect(second.getByRole("contentinfo")).toContainText("0 turns running");
    const turn = await stack.bench.submit(chat.session, [call("shell", { command: "touch made" }), DONE]);
    await expect(region(second, "Waiting for you")).toContainText("Run touch made");
    await expect.poll(() => shown).toMatchObject([{ title: "Prices", body: "Waiting for you: Run touch made" }]);
    await second.close();
    await context.serviceWorkers()[0].evaluate((data) => {
      const parts = { notification: { data, close() {} }, waitUntil: (work) => work.catch(() => undefined) };
      dispatchEvent(Object.assign(new Event("notificationclick"), parts));
    }, shown[0].data);
    await page.getByRole("button", { name: "Allow", exact: true }).click();
    await stack.bench.finish(turn);
    await expect.poll(async () => (await stack.api.listInbox()).items).toEqual([]);
    await page.getByRole("link", { name: "Home" }).click();
    await expect(page).toHaveURL(`${proxy.url}/`);
    await stack.bench.run(chat.session, [DONE]);
    await expect.poll(() => shown.map(({ body }) => body).slice(1)).toEqual(["Finished"]);

    await page.goBack();
    await chat.prompt.fill("Half a thought");
    await page.waitForFunction('performance.getEntries().some(({ name }) => name.includes("/project-manager-"))');
    proxy.goDown();
    await expect(page.getByRole("contentinfo")).toContainText("Connection lost");
    await page.getByRole("tab", { name: "Tree" }).click();
    await expect(page.getByText("This part of the IDE could not be fetched")).toBeVisible();
    proxy.isDown = false;
    await expect(page.getByText(/could not be fetched|Reload to open/)).toBeHidden();
    await expect(page.getByRole("contentinfo")).toContainText("Connected");

    proxy.goDown();
    await page.getByRole("link", { name: "Projects" }).click();
    await expect(page.getByRole("navigation", { name: "Projects" })).toContainText("Shop");
    await page.goto(proxy.url + chat.path);
    await expect(page.getByText("No connection")).toBeVisible();
    proxy.isDown = false;
    await expect(chat.prompt).toHaveValue("Half a thought");

    proxy.editPage = (html) => html.replace("<body", "<body data-upgraded");
    await context.route("**/assets/ship-panel-*", (route) => route.fulfill({ status: 404 }));
    await page.getByRole("tab", { name: "Ship" }).click();
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.locator("[data-upgraded]")).toBeAttached();
    await expect(chat.prompt).toHaveValue("Half a thought");
    await chat.send([{ say: "Under the prefix." }]);
    await expect(chat.turn(3)).toContainText("Under the prefix.");
    const kept = () =>
      page.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const others = (await cache.keys()).map(({ url }) => url).filter((url) => !/assets\/|early\.js/.test(url));
        return [others, await (await cache.match(document.baseURI)).text()];
      });
    await expect.poll(kept).toEqual([[`${proxy.url}/`], expect.stringContaining("data-upgraded")]);
  } finally {
    proxy.close();
  }
});
