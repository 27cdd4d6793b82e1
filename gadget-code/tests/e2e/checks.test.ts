import { call, DONE } from "@gadget/testkit";
import { expect, expectAccessibleInBothThemes, test } from "./fixtures.ts";

const CHECK = "echo 'cart: total adds up the prices'\ngrep -q price src/cart.ts";
const shell = (command) => call("shell", { command });

test("a check is set, fails, is mended, goes stale, and is run again from Ship", async ({ page, stack, addChat }) => {
  const chat = await addChat();
  const button = (name) => page.getByRole("button", { name, exact: true });
  const step = page.getByRole("list", { name: "Steps" }).getByRole("listitem", { name: "Check", exact: true });
  const rows = (turn) => chat.turn(turn).getByRole("button", { name: /^Check/ });

  await page.goto(`${chat.path}?panel=ship`);
  await button("Set one").click();
  await page.getByLabel("Check command").fill(CHECK);
  await button("Save").click();
  await expect(step).toContainText("Not checked yet");

  await chat.send([shell("echo '// sum' >>src/cart.ts; echo ok >src/cart.test.ts"), { say: "All checks pass." }]);
  await expect(step).toContainText("Failed on these files");
  await expect(rows(1)).toHaveText([/Check failed.*exit 1/]);
  await expect(chat.turn(1).getByRole("region", { name: "Check output" })).toContainText("total adds up");
  await expect(chat.turn(1)).toContainText(/changed tests.*src\/cart\.test\.ts.*All checks pass.*without passing/);
  await expectAccessibleInBothThemes(page);

  const tries = [shell("echo '// cost' >>src/cart.ts"), DONE, shell("echo '// price' >>src/cart.ts"), DONE];
  stack.model.script(tries, "The project's check fails");
  await button("Let the agent mend it").click();
  await expect(step).toContainText("Passed on these files");
  await expect(rows(2)).toHaveText([/Check failed.*run 1 of 3/, /Check passed.*run 2 of 3\s*$/]);
  await expect(rows(1)).toContainText("Stale");

  await stack.api.writeFile({ id: chat.session._id, query: { path: "notes.txt" }, bytes: Buffer.from("notes") });
  await expect(rows(2).last()).toContainText("Stale");
  await expect(step).toContainText("Stale: it passed before the files changed.");
  await button("Run the check").click();
  await expect(step).toContainText("Passed on these files");
  await expect(rows(3)).toHaveText([/Check passed/]);

  await page.goto("/");
  await stack.bench.run(chat.session, [shell("echo >src/cart.ts"), DONE]);
  await expect(page.getByRole("region", { name: "Done" })).toContainText(
    "Check failed, 1 file changed · Tests or the check changed",
  );
});
