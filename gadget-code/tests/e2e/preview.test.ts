import { PASSWORD } from "@gadget/testkit";
import { Chat, expect, expectAccessible, signIn, test } from "./fixtures.ts";
import { greeting, installVite, VITE_FILES } from "./vite-project.ts";

const OTHER_PORT = 4100;
const OTHER_SERVER = `import http from "node:http";
http.createServer((request, response) => {
  response.setHeader("set-cookie", "app=kept; Domain=localhost").setHeader("content-type", "text/html");
  response.end("<h1>Other</h1><p>" + request.url + " " + request.headers.cookie);
}).listen(${OTHER_PORT}, () => console.log("http://localhost:${OTHER_PORT}/"));
`;

test("a Vite app opens beside the chat, reloads hot, and is kept apart", async ({ page, stack, context, browser }) => {
  const project = await stack.addProject({
    ...VITE_FILES,
    "package.json": JSON.stringify({ scripts: { dev: "vite", start: "node other.mjs", serve: "exit 1" } }),
    "other.mjs": OTHER_SERVER,
  });
  const chat = new Chat(page, stack, await stack.bench.addSession(project));
  const id = chat.session._id;
  await installVite(stack, chat.session);
  const panel = page.getByRole("region", { name: "Preview" });
  const app = panel.frameLocator("iframe");
  const [port, path] = ["Port", "Path"].map((name) => panel.getByRole("textbox", { name }));
  const frame = async () => (await panel.locator("iframe").elementHandle()).contentFrame();
  const edit = (text) =>
    stack.api.writeFile({ id, query: { path: "src/greeting.js" }, bytes: Buffer.from(greeting(text)) });

  await test.step("a service that fails says so, and one that starts opens", async () => {
    await page.goto(`${chat.path}?panel=preview`);
    await expect(panel).toContainText("Nothing to preview yet");
    await expectAccessible(page);
    await panel.getByRole("button", { name: "Run serve" }).click();
    await expect(panel).toContainText("“serve” failed");
    await expectAccessible(page);
    await panel.getByRole("button", { name: "Services" }).click();
    await page.getByRole("menuitem", { name: "Run dev" }).click();
    await expect(app.getByRole("heading")).toHaveText("Hello from Vite");
    await expectAccessible(page);
  });
  const viteOrigin = `http://5173-${id}.localhost:${stack.port}`;
  expect((await frame()).url()).toBe(`${viteOrigin}/`);

  await test.step("an edit arrives without a reload, in the frame and in a tab", async () => {
    const [tab] = await Promise.all([
      context.waitForEvent("page"),
      panel.getByRole("button", { name: "Open in a new tab" }).click(),
    ]);
    await expect(tab.getByRole("heading")).toHaveText("Hello from Vite");
    expect(await tab.evaluate(() => [location.href, window.opener])).toEqual([`${viteOrigin}/`, null]);
    for (const view of [app, tab]) await view.getByLabel("Note").fill("typed before");
    await edit("Edited");
    for (const view of [app, tab]) {
      await expect(view.getByRole("heading")).toHaveText("Edited");
      await expect(view.getByLabel("Note")).toHaveValue("typed before");
    }
    await tab.close();
    await panel.getByRole("button", { name: "Phone width" }).click();
    await expect.poll(async () => (await frame()).evaluate(() => innerWidth)).toBe(390);
    await panel.getByRole("button", { name: "Reload" }).click();
    await expect(app.getByLabel("Note")).toHaveValue("");
  });

  await test.step("a typed port is waited for", async () => {
    await port.fill("99999");
    await port.press("Enter");
    await expect(panel.getByRole("alert")).toContainText("1 to 65535");
    await path.fill(` http://localhost:${OTHER_PORT}/cart?a=1 `);
    await path.press("Enter");
    await expect(app.getByRole("main")).toContainText(`Nothing listens on port ${OTHER_PORT}`);
    await stack.api.startAction({ id, body: { actionId: "script:start" } });
    await expect(panel.getByRole("button", { name: "Services: start" })).toBeVisible();
    await expect(app.getByRole("heading")).toHaveText("Other");
    await path.fill("again");
    await path.press("Enter");
    await expect(app.getByRole("paragraph")).toHaveText("/again app=kept");
  });

  await test.step("its page reaches neither another preview nor the IDE", async () => {
    const ide = new URL(page.url()).origin;
    const other = await frame();
    const statuses = [];
    page.on("response", (response) => response.url().startsWith(viteOrigin) && statuses.push(response.status()));
    const outcomes = await other.evaluate(
      async ({ ide, viteOrigin, id }) => {
        const outcome = (attempt) =>
          (async () => attempt())().then(
            () => "done",
            ({ name }) => name,
          );
        const socket = (url, protocol) =>
          new Promise((resolve) => {
            const opened = new WebSocket(url.replace("http", "ws"), protocol);
            opened.onerror = () => resolve("refused");
            opened.onmessage = ({ data }) => (data.startsWith("0") ? opened.send("40") : resolve(data));
          });
        const nested = document.body.appendChild(Object.assign(document.createElement("iframe"), { src: viteOrigin }));
        await new Promise((resolve) => nested.addEventListener("load", resolve));
        // biome-ignore lint/suspicious/noDocumentCookie: this is how a page would plant one
        document.cookie = "planted=1; Domain=localhost; Secure; SameSite=None; Partitioned";
        await fetch(`${ide}/api/v1/chat-sessions/${id}/archive`, {
          method: "POST",
          mode: "no-cors",
          credentials: "include",
        }).catch(() => {});
        return {
          cookies: document.cookie,
          read: await outcome(() => fetch(`${viteOrigin}/src/main.js`, { credentials: "include" })),
          siblingSocket: await socket(viteOrigin, "vite-ping"),
          api: await outcome(() => fetch(`${ide}/api/v1/projects`, { credentials: "include" })),
          ideSocket: await socket(`${ide}/socket.io/?EIO=4&transport=websocket`),
          navigate: await outcome(() => top.location.replace(location.href)),
        };
      },
      { ide, viteOrigin, id },
    );
    expect(outcomes).toEqual({
      cookies: "app=kept",
      read: "TypeError",
      siblingSocket: "refused",
      api: "TypeError",
      ideSocket: expect.stringContaining("may not call this service"),
      navigate: "SecurityError",
    });
    // 403 and not 401: the browser did send the other preview's cookie.
    expect(new Set(statuses)).toEqual(new Set([403]));
    expect(other.childFrames()[0].url()).toMatch(/^chrome-error:/);
    expect((await stack.api.getChatSession({ id })).status).toBe("active");
  });

  await test.step("it opens at the IDE's other local names, and is renewed until the person signs out", async () => {
    const second = await (await browser.newContext()).newPage();
    await second.clock.install();
    for (const name of ["localhost", "127.0.0.1"]) {
      await second.goto(`http://${name}:${stack.port}${chat.path}?panel=preview&port=5173`);
      await signIn(second, stack.user.email, PASSWORD);
      await expect(second.frameLocator("iframe").getByRole("heading")).toHaveText("Edited");
    }
    const [renewal] = await Promise.all([second.waitForResponse(/preview\/renew$/), second.clock.fastForward("03:00")]);
    expect(renewal.status()).toBe(204);
    const [tab] = await Promise.all([
      second.context().waitForEvent("page"),
      second.getByRole("button", { name: "Open in a new tab" }).click(),
    ]);
    await expect(tab.getByRole("heading")).toHaveText("Edited");
    await second.evaluate(() => fetch("/api/v1/auth/sign-out", { method: "POST" }));
    await tab.reload();
    await expect(tab.getByRole("heading")).toHaveText("This preview has expired");
    await expectAccessible(tab);
    await second.context().close();
  });

  await stack.api.deleteProject({ id: project._id, query: { force: true } });
});
