import { call, createLatch, DONE, git } from "@gadget/testkit";
import { expect, expectAccessibleInBothThemes, test } from "./fixtures.ts";

const droneRow = (page, name) =>
  page.getByRole("region", { name: "Available drones" }).getByRole("listitem").filter({ hasText: name });
const newSessionButton = (page) => page.getByRole("button", { name: "New chat session" });
const dialogButton = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true });

async function pickFromMenu(page, name) {
  await page.getByRole("button", { name: "More actions" }).click();
  await page.getByRole("menuitem", { name }).click();
}

test("Project Manager Layout", async ({ page, addChat }) => {
  await addChat();
  await page.goto("/projects");
  await page.getByRole("link", { name: "Shop" }).click();
  const inspector = page.getByRole("region", { name: "Project inspector" });
  await expect(inspector).toContainText(/Shop.*Slug.*shop.*Git URL.*Status.*active.*Created.*Delete/);

  const list = await page.getByRole("navigation", { name: "Projects" }).boundingBox();
  const middle = await inspector.boundingBox();
  const drones = await page.getByRole("region", { name: "Available drones" }).boundingBox();
  const sessions = await page.getByRole("region", { name: "Chat sessions" }).boundingBox();
  expect(list.x + list.width).toBeLessThanOrEqual(middle.x);
  expect(middle.x + middle.width).toBeLessThanOrEqual(drones.x);
  expect(drones.height / (drones.height + sessions.height)).toBeCloseTo(0.4, 2);
  expect((await newSessionButton(page).boundingBox()).y).toBeGreaterThan(sessions.y + sessions.height);

  await page.getByRole("region", { name: "Chat sessions" }).getByRole("link", { name: "Open", exact: true }).click();
  await expect(page).toHaveURL(/\/projects\/\w{24}\/chat-session\/\w{24}$/);
});

test("Drone Filtering", async ({ page, stack, startDrone, addChat }) => {
  const [busy, leaving] = await Promise.all([startDrone("beta", { slots: 1 }), startDrone("gamma")]);
  const chat = await addChat(busy._id);
  await page.goto(`/projects/${chat.session.project}`);
  await expect(droneRow(page, "gamma")).toContainText("available");

  const { hold, release } = createLatch();
  await stack.bench.submit(chat.session, [{ say: "Working.", hold }]);
  await leaving.stop("SIGKILL");
  await expect(droneRow(page, "gamma")).toBeHidden();
  await expect(droneRow(page, "beta")).toContainText("busy");
  await expect(droneRow(page, "beta").getByRole("button", { name: "Select" })).toBeDisabled();
  release();
  await expect(droneRow(page, "beta").getByRole("button", { name: "Select" })).toBeEnabled();
});

test("Drone Selection", async ({ page, startDrone }) => {
  await startDrone("beta");
  await page.goto("/projects");
  await droneRow(page, "alpha").getByRole("button").click();
  await expect(droneRow(page, "alpha").getByRole("button")).toHaveText("Selected");
  await droneRow(page, "beta").getByRole("button").click();
  await expect(droneRow(page, "beta").getByRole("button")).toHaveText("Selected");
  await expect(droneRow(page, "alpha").getByRole("button")).toHaveText("Select");
});

test("New Session Button", async ({ page, addChat }) => {
  await page.goto(`/projects/${(await addChat()).session.project}`);
  await expect(droneRow(page, "alpha")).toBeVisible();
  await expect(newSessionButton(page)).toBeDisabled();
  await droneRow(page, "alpha").getByRole("button").click();
  await expect(newSessionButton(page)).toBeEnabled();
});

test("Chat Session Creation", async ({ page, stack }) => {
  const folder = await stack.createRepository({ "a.txt": "a\n" });
  await git(folder, "branch", "release");
  await page.goto("/projects");
  await page.getByRole("button", { name: "New project" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill("Local app");
  await dialog.getByLabel("Local folder").check();
  await dialog.getByLabel("Path").fill(`${folder}-typo`);
  await dialogButton(page, "Create").click();
  await expect(dialog.getByRole("alert")).toContainText(`${folder}-typo`);
  await expectAccessibleInBothThemes(page);
  await dialog.getByLabel("Path").fill(` ${folder} `);
  await dialogButton(page, "Create").click();
  await expect(page.getByRole("heading", { name: "Local app" })).toBeVisible();

  await droneRow(page, "alpha").getByRole("button").click();
  await newSessionButton(page).click();
  await expect(dialog).toContainText("Uncommitted work is not included");
  await dialog.getByLabel("Provider").selectOption("Scripted");
  await dialog.getByLabel("Model").selectOption("scripted");
  await dialog.getByLabel("Mode", { exact: true }).selectOption("Plan");
  await dialog.getByLabel("Name").fill("Look around");
  await expect(dialog.locator("datalist option[value=release]")).toBeAttached();
  await dialog.getByLabel("Base branch").fill("release");
  await expectAccessibleInBothThemes(page);
  await dialogButton(page, "Create").click();

  await expect(page).toHaveURL(/\/projects\/\w{24}\/chat-session\/\w{24}$/);
  await expect(page.getByRole("log")).toContainText("Uncommitted work is not included");
  const session = await stack.api.getChatSession({ id: page.url().slice(-24) });
  expect(session).toMatchObject({ name: "Look around", mode: "plan", baseBranch: "release", drone: stack.drone._id });
  await stack.api.deleteProject({ id: session.project });
});

test("Add a drone shows a command that can be copied, and notices the drone", async ({ page, startDrone }) => {
  await page.goto("/projects");
  await page.getByRole("button", { name: "Add a drone" }).click();
  const command = await page.getByRole("dialog").getByRole("code").textContent();
  expect(command).toMatch(/^GADGET_DRONE_TOKEN=\S+ node /);
  await page.getByRole("button", { name: "Copy command" }).click();
  await startDrone("newcomer");
  await expect(page.getByRole("dialog")).toContainText("newcomer has joined");
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "New project" }).click();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.getByLabel("Name")).toHaveValue(command.slice(0, 120));
});

test("deleting a chat session with unshipped work asks a second time", async ({ page, stack, chat }) => {
  await stack.bench.run(chat.session, [call("write", { path: "new.txt", content: "new\n" }), DONE]);
  await pickFromMenu(page, "Delete");
  await dialogButton(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText("has 1 changed file");
  await expectAccessibleInBothThemes(page);
  expect(await stack.bench.file(chat.session, "new.txt")).toBe("new\n");
  await dialogButton(page, "Delete anyway").click();
  await expect(page.getByText("No chat sessions yet")).toBeVisible();
  await page.goto(chat.path);
  await expect(page.getByText("There is no such chat session")).toBeVisible();
});

test("chat sessions and projects are renamed, archived and brought back", async ({ page, chat }) => {
  await pickFromMenu(page, "Rename");
  await page.getByRole("dialog").getByLabel("Name").fill("Tidy up");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Tidy up", level: 1 })).toBeVisible();
  await pickFromMenu(page, "Archive");
  await dialogButton(page, "Archive").click();
  await expect(page.getByText("archived, and read-only")).toBeVisible();
  await expect(chat.prompt).toBeHidden();
  await page.getByRole("button", { name: "Unarchive" }).click();
  await expect(chat.prompt).toBeVisible();

  await page.getByRole("link", { name: "Shop" }).first().click();
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("Name").fill("Store");
  await dialogButton(page, "Save").click();
  await expect(page.getByRole("heading", { name: "Store" })).toBeVisible();
  await page.getByRole("button", { name: "Archive", exact: true }).click();
  await dialogButton(page, "Archive").click();
  await expect(page.getByRole("region", { name: "Chat sessions" })).toContainText(/Archived.*Tidy up/);
  await page.getByRole("button", { name: "Unarchive" }).click();
  await expect(page.getByRole("button", { name: "Archive", exact: true })).toBeVisible();
  await page.getByRole("button", { name: "Delete" }).click();
  await dialogButton(page, "Delete").click();
  await expect(page.getByText("Create your first project")).toBeVisible();
});
