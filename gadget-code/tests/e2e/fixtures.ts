// One real stack for the whole run. Pages are opened as `ide.test` over plain HTTP, which is an insecure context.
import { AxeBuilder } from "@axe-core/playwright";
import { PASSWORD, type Stack, startStack } from "@gadget/testkit";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const CART = "export function total(items) {\n  return items.length;\n}\n";

export const test = base.extend<ITestFixtures, { stack: Stack }>({
  stack: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const stack = await startStack();
      await use(stack);
      await stack.close();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  baseURL: ({ stack }, use) => use(`http://ide.test:${stack.port}`),

  /** Signed in. The test fails on any uncaught error, and on anything that the content security policy blocks. */
  async page({ page, stack }, use) {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    await page.exposeFunction("reportViolation", (what) => problems.push(`Blocked by the policy: ${what}`));
    await page.addInitScript(
      'addEventListener("securitypolicyviolation", (event) => reportViolation(event.blockedURI))',
    );
    await addSignInCookie(page, stack);
    await use(page);
    expect(problems).toEqual([]);
  },

  /** Starts a drone that lasts for this test. */
  async startDrone({ stack }, use) {
    const drones = [];
    await use(async (name, options) => {
      drones.push(await stack.startDrone(name, options));
      return drones.at(-1);
    });
    await Promise.all(drones.map((drone) => drone.stop("SIGKILL")));
    const online = async () => (await stack.api.listDrones()).items.filter(({ status }) => status !== "offline");
    await expect.poll(online).toHaveLength(1);
  },

  /** A new project with a chat session, which is not opened yet. */
  async addChat({ stack, page }, use) {
    await use(async (droneId = stack.drone._id, fields = {}) => {
      const gitUrl = await stack.createRepository({ "src/cart.ts": CART });
      const project = await stack.api.createProject({ body: { name: "Shop", gitUrl, droneId } });

      return new Chat(page, stack, await stack.bench.addSession(project, { droneId, ...fields }));
    });
    const { items } = await stack.api.listProjects();
    for (const { _id } of items) await stack.api.deleteProject({ id: _id, query: { force: true } });
  },

  /** A new chat session, open in the page. */
  async chat({ addChat }, use) {
    const chat = await addChat();
    await chat.open();
    await use(chat);
  },
});

interface ITestFixtures {
  startDrone: Stack["startDrone"];
  addChat(droneId?: string, fields?: object): Promise<Chat>;
  chat: Chat;
}

export async function addSignInCookie(page: Page, stack: Stack, email = stack.user.email) {
  const response = await fetch(`${stack.url}/api/v1/auth/sign-in`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ email, password: PASSWORD }),
  });
  const [name, value] = response.headers.getSetCookie()[0].split(/[=;]/);
  await page.context().addCookies([{ name, value, domain: "ide.test", path: "/", httpOnly: true }]);
}

/** Fails on what axe rates serious or critical. A preview's frame is not ours to judge. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ iframes: false, resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual(
    [],
  );
}

/** For a page that follows the system's theme. */
export async function expectAccessibleInBothThemes(page: Page) {
  // Axe would measure a colour that is still fading.
  await page.addStyleTag({ content: "*, ::backdrop { transition: none !important; animation: none !important }" });
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await expectAccessible(page);
  }
}

/** Checks a view at both sizes, and leaves a picture of each with the test's results. */
export async function inspect(page: Page, name: string) {
  await expectAccessibleInBothThemes(page);
  for (const size of [
    { width: 390, height: 844 },
    { width: 1440, height: 900 },
  ]) {
    await page.setViewportSize(size);
    const isTooWide = (view) => view.scrollWidth > view.clientWidth;
    expect(await page.locator("main > div").evaluate(isTooWide)).toBe(false);
    await page.screenshot({ path: test.info().outputPath(`${name}-${size.width}.png`) });
  }
}

export async function signIn(page: Page, email: string, password = PASSWORD) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

export class Chat {
  constructor(
    readonly page: Page,
    readonly stack: Stack,
    readonly session,
  ) {}

  get path() {
    return `/projects/${this.session.project}/chat-session/${this.session._id}`;
  }

  get prompt() {
    return this.page.getByRole("textbox", { name: "Prompt" });
  }

  get transcript() {
    return this.page.getByRole("log");
  }

  get sidebar() {
    return this.page.getByRole("complementary", { name: "Session" });
  }

  get stopButton() {
    return this.page.getByRole("button", { name: "Stop", exact: true });
  }

  turn(position: number) {
    return this.page.getByRole("article", { name: `Turn ${position}`, exact: true });
  }

  async open() {
    await this.page.goto(this.path);
    await expect(this.page.getByRole("contentinfo")).toContainText("Connected");
  }

  /** Types the prompt that starts these replies, and sends it. */
  async send(steps, text?: string) {
    const script = this.stack.model.script(steps, text);
    await this.prompt.fill(script.prompt);
    await this.prompt.press("Enter");
    return script;
  }

  async turns() {
    return (await this.stack.api.listTurns({ id: this.session._id })).items;
  }
}
