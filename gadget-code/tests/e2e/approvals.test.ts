import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { call, DONE, DRONE_PROGRAM } from "@gadget/testkit";
import { CART, expect, expectAccessibleInBothThemes, test } from "./fixtures.ts";

const cardOf = (page) => page.getByRole("region", { name: "Approval" });
const buttonOf = (page, name) => cardOf(page).getByRole("button", { name, exact: true });

test("a command waits, shown exactly and on every page, until it is denied with a reason", async ({
  page,
  stack,
  chat,
}) => {
  await chat.sidebar.getByLabel("Approvals").selectOption("Ask before every change");
  await expect(chat.sidebar).toContainText("applies from your next prompt");
  const command = "touch  made.txt\n\techo \u202Egnp.exe\u200B";
  const { requests } = await chat.send([
    {
      calls: [
        ["shell", { command }],
        ["list", {}],
      ],
    },
    DONE,
  ]);
  expect(await cardOf(page).locator("pre").textContent()).toBe("touch  made.txt\n\techo U+202Egnp.exeU+200B");
  await expect(chat.turn(1)).toContainText(/Run touch.*Run this command\?.*List.*Waiting for your approval/s);
  await expect(chat.turn(1)).not.toContainText(/Working|Running|Listing/);
  await expect(chat.prompt).toBeFocused();
  await page.keyboard.press("Enter");

  await page.getByRole("link", { name: "Shop" }).first().click();
  await expect(page).toHaveTitle("(1) Waiting for you · Shop · Gadget Code");
  await expect(page.getByRole("region", { name: "Chat sessions" })).toContainText("Waiting for you");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("region", { name: "Waiting for you" })).toContainText("Waiting for your approval");
  await expectAccessibleInBothThemes(page);
  await page.getByRole("link", { name: "1 waiting for you" }).click();

  await page.getByRole("button", { name: "Review" }).press("Enter");
  for (const name of ["Allow", "Always allow touch, echo", "Reason to deny (optional)"]) {
    await page.keyboard.press("Tab");
    await expect(page.locator(":focus")).toHaveAccessibleName(name);
  }
  await page.keyboard.type("Use the build folder");
  await page.keyboard.press("Enter");
  await expect(chat.turn(1)).toContainText(/not run.*You denied this: “Use the build folder”.*Done\./);
  await expect(page).not.toHaveTitle(/Waiting/);
  expect(requests.at(-1).results[0]).toContain("Use the build folder");
  expect(await stack.bench.file(chat.session, "made.txt")).toBeUndefined();
});

test("a diff is allowed once, a prefix for good, and Stop withdraws a request", async ({ page, stack, addChat }) => {
  const chat = await addChat(undefined, { approvals: "ask" });
  await chat.open();
  await chat.send([
    call("edit", { path: "src/cart.ts", oldText: "items.length", newText: "items.size" }),
    call("shell", { command: "git status" }),
    call("shell", { command: "git status --short" }),
    call("shell", { command: "rm src/cart.ts" }),
  ]);
  await expect(cardOf(page).locator("mark")).toHaveText(["length", "size"]);
  await expectAccessibleInBothThemes(page);
  await expect(cardOf(page).getByRole("button")).toHaveText(["Allow", "Deny"]);
  expect(await stack.bench.file(chat.session, "src/cart.ts")).toBe(CART);
  await buttonOf(page, "Allow").click();
  await buttonOf(page, "Always allow git status").click();
  await expect(cardOf(page)).toContainText("rm src/cart.ts");
  await buttonOf(page, "Allow").dispatchEvent("click", { detail: 2 });
  await chat.stopButton.click();
  await expect(chat.turn(1)).toContainText(
    /Edited.*You allowed this.*You allowed git status for this project.*Ran git status --short.*was withdrawn.*Stopped/,
  );
  expect(await stack.bench.file(chat.session, "src/cart.ts")).toContain("items.size");

  await page.getByRole("link", { name: "Shop" }).first().click();
  await page.getByRole("link", { name: "Permissions" }).click();
  await expect(page.getByRole("region", { name: "Allowed commands" }).getByRole("listitem")).toHaveText(["git status"]);
});

test("an answer given while the drone is offline is kept until it is back", async ({ page, startDrone, addChat }) => {
  const drone = await startDrone("sleeper");
  const chat = await addChat(drone._id, { approvals: "ask" });
  await chat.open();
  await chat.send([call("shell", { command: "echo awake" }), DONE]);
  await expect(cardOf(page)).toBeVisible();
  await drone.stop("SIGKILL");
  await expect(cardOf(page)).toContainText("The drone is offline");
  await buttonOf(page, "Allow").click();
  await expect(chat.turn(1)).toContainText("You allowed this · The service keeps your answer");
  await page.reload();
  await expect(chat.turn(1)).toContainText("You allowed this");
  await startDrone("sleeper");
  await expect(chat.turn(1)).toContainText(/Ran echo awake.*exit 0.*Done\./);
  await expect(chat.turn(1)).not.toContainText("keeps your answer");
});

test("a command that wants a new host asks", async ({ page, chat }) => {
  // Denied, so the name is never even looked up.
  await chat.send([call("shell", { command: "git ls-remote http://mirror.test/shop.git" }), DONE]);
  await expect(cardOf(page).locator("pre")).toContainText("mirror.test");
  await expect(cardOf(page).getByRole("button")).toHaveText([
    "Allow for this chat",
    "Always allow for this project",
    "Deny",
  ]);
  await expect(chat.turn(1)).not.toContainText(/Working|Running/);
  await buttonOf(page, "Deny").click();
  await expect(chat.turn(1)).toContainText(/Ran git ls-remote.*exit 128.*You denied mirror\.test.*Done\./);
});

test("a drone without a sandbox says so, and cannot be shared", async ({ page, stack, addChat }) => {
  const programs = join(stack.folder, "broken-bubblewrap");
  await mkdir(programs);
  await writeFile(join(programs, "bwrap"), "#!/bin/sh\necho 'no namespaces here' >&2; exit 1\n", { mode: 0o755 });
  const env = { PATH: `${programs}:${process.env.PATH}`, HOME: stack.folder, GADGET_DRONE_TOKEN: stack.droneToken };
  const drones = [["bare"], ["trusting", "--no-sandbox"]].map(([name, ...flags]) => {
    const place = ["--server", stack.url, "--workspace", stack.droneFolder(name), "--name", name];
    return stack.launch(process.execPath, [DRONE_PROGRAM, ...place, ...flags], env);
  });
  try {
    await page.goto("/projects");
    await expect(page.getByRole("region", { name: "Available drones" }).getByRole("listitem")).toContainText([
      /bare.*No sandbox\. Every command asks/,
      /trusting.*Commands run with the rights of the user/,
    ]);
    const bare = (await stack.api.listDrones()).items.find(({ name }) => name === "bare");
    await (await addChat(bare._id)).open();
    await page.getByText("No sandbox.", { exact: true }).click();
    await expect(page.getByText(/no namespaces here.*--no-sandbox/s)).toBeVisible();
    await page.goto("/settings/drones");
    await expect(page.getByRole("switch", { name: "Share bare" })).toBeDisabled();
    await expect(page.getByRole("switch", { name: "Share trusting" })).toBeDisabled();
  } finally {
    await Promise.all(drones.map((drone) => drone.stop("SIGKILL")));
  }
});
