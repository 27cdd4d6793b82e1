import { createApiClient } from "@gadget/api";
import { DONE } from "@gadget/testkit";
import { addSignInCookie, Chat, expect, expectAccessibleInBothThemes, test } from "./fixtures.ts";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const dialogButton = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true });

let guest;
test.beforeAll(async ({ stack }) => {
  guest = await stack.addUser("guest@example.com", "Grace");
});

test("an API token is shown once and works, and both kinds are revoked", async ({ page, stack }) => {
  await addSignInCookie(page, stack, guest.email);
  await page.goto("/");
  await page.getByRole("button", { name: /^Account/ }).click();
  await expect(page.getByRole("menu")).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await page.getByRole("menuitem", { name: "Settings" }).click();
  await expect(page).toHaveURL(/\/settings\/tokens$/);
  await page.getByRole("button", { name: "New token" }).click();
  await page.getByLabel("Name").fill("Nightly");
  await page.keyboard.press("Enter");
  const token = await page.getByRole("dialog").getByRole("code").textContent();
  await expectAccessibleInBothThemes(page);
  const api = createApiClient({ serverUrl: stack.url, fetch, token });
  expect((await api.listTokens()).items).toMatchObject([{ name: "Nightly" }]);
  await dialogButton(page, "Done").click();
  await expect(page.locator("body")).not.toContainText(token);

  await page.getByRole("button", { name: "Add a drone" }).click();
  await dialogButton(page, "Done").click();
  for (const kind of ["API", "Drone"]) {
    await region(page, `${kind} tokens`).getByRole("button", { name: "Revoke" }).click();
    await dialogButton(page, "Revoke").click();
    await expect(region(page, `${kind} tokens`)).toContainText(new RegExp(`No ${kind} tokens`, "i"));
  }
  await expect(api.listTokens()).rejects.toMatchObject({ code: "unauthenticated" });
});

test("a project's permissions and git token are set and removed", async ({ page, stack }) => {
  // The guest has no drone, so nothing tries this address.
  await addSignInCookie(page, stack, guest.email);
  await page.goto("/projects");
  await page.getByRole("button", { name: "New project" }).click();
  await page.getByLabel("Name").fill("Private");
  await page.getByLabel("Git URL").fill(`https://127.0.0.1:${stack.port}/private.git`);
  await page.getByLabel("Git token (optional)").fill(" first-token ");
  await dialogButton(page, "Create").click();
  await page.getByRole("link", { name: "Permissions" }).click();
  await expect(region(page, "Git token")).toContainText("A token is stored");
  const saved = () => guest.api.getProject({ id: page.url().split("/").at(-2) });

  const hosts = region(page, "Listed hosts");
  await hosts.getByRole("textbox").fill("https://wiki.test/");
  await page.keyboard.press("Enter");
  await expect(hosts.getByRole("alert")).toContainText("“https://wiki.test/” must be a host");
  await hosts.getByRole("textbox").fill(" Wiki.test, db.test:5432 wiki.test old.test");
  await page.keyboard.press("Enter");
  await hosts.getByRole("button", { name: "Remove old.test" }).click();
  await expect(hosts.getByRole("listitem")).toHaveText(["wiki.test", "db.test:5432"]);
  await expectAccessibleInBothThemes(page);
  await region(page, "Allowed commands").getByRole("textbox").fill("npm   test");
  await page.keyboard.press("Enter");
  await page.getByRole("radio", { name: "None" }).click();
  await page.getByRole("button", { name: "Remove", exact: true }).click();
  await dialogButton(page, "Remove").click();
  await expect.poll(saved).toMatchObject({
    network: "none",
    listedHosts: ["wiki.test", "db.test:5432"],
    allowedCommands: ["npm test"],
    hasGitToken: false,
  });

  await page.getByRole("button", { name: "Set a token" }).click();
  await page.getByRole("dialog").getByLabel("Git token").fill("second-token");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Replace" })).toBeVisible();
  expect((await saved()).hasGitToken).toBe(true);
});

test("a shared drone is labelled, takes no local path, and can be left when sharing ends", async ({ page, stack }) => {
  const share = (isShared) => stack.api.updateDrone({ id: stack.drone._id, body: { isShared } });
  await page.goto("/settings/drones");
  await expect(region(page, "Every drone")).toContainText(/alpha.*Owner/);
  try {
    await page.getByRole("switch", { name: "Share alpha" }).click();
    await expect(region(page, "Every drone")).toContainText("Shared");
    await expectAccessibleInBothThemes(page);

    await addSignInCookie(page, stack, guest.email);
    await page.reload();
    await expect(region(page, "Shared with you")).toContainText(/alpha.*Owner/);
    await expect(region(page, "Every drone")).toBeHidden();
    await guest.api.createProject({ body: { name: "On disk", gitUrl: stack.folder } });
    await guest.api.createProject({ body: { name: "Blank" } });
    await page.getByRole("link", { name: "Projects" }).click();
    await page.getByRole("link", { name: "On disk" }).click();
    await expect(region(page, "Available drones")).toContainText("A shared drone cannot use a local folder");
    await page.getByRole("link", { name: "Blank" }).click();
    await expect(region(page, "Available drones")).toContainText("Shared by Owner. Its owner can see what runs there.");
    await page.getByRole("button", { name: "Select" }).click();
    await page.getByRole("button", { name: "New chat session" }).click();
    await page.getByLabel("Approvals").selectOption("Never ask (unattended)");
    await dialogButton(page, "Create").click();
    await expect(page).toHaveURL(/chat-session/);
    const chat = new Chat(page, stack, await guest.api.getChatSession({ id: page.url().slice(-24) }));
    expect(chat.session.approvals).toBe("unattended");
    await expect(page.getByText("Shared by Owner.")).toBeVisible();
    await chat.send([DONE]);
    await expect(chat.turn(1)).toContainText("Done.");
  } finally {
    await share(false);
  }
  await expect(page.getByRole("note")).toContainText("no longer shared with you");
  await page.getByRole("button", { name: "Move", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("No other drone");
});
