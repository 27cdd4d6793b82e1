import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { startChatService, startScriptedModel, until } from "@gadget/testkit";
import { execa } from "execa";
import getPort from "get-port";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import rootManifest from "../../../package.json" with { type: "json" };
import { addArgumentsOf, pair } from "../support/pairing.ts";
import { DOWNLOAD_ENV, findNode24 } from "../support/programs.ts";
import { Site } from "./site.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
/** `pnpm test:git-install` sets this. It installs the last commit, which takes too long for every run. */
const IS_FROM_GIT = process.env.INSTALL_FROM === "git";

const site = new Site();
const prefix = join(site.folder, "installed");
const bin = (name) => join(prefix, "node_modules", ".bin", name);
const serviceFolder = join(prefix, "node_modules", IS_FROM_GIT ? "gadget" : "", "gadget-code");
const certificateFile = join(site.env.GADGET_HOME, "ssl", "cert.pem");
let node24;
let port;

async function pack(name) {
  const tarball = join(site.folder, `${name}.tgz`);
  const pnpm = process.env.npm_execpath?.includes("pnpm")
    ? [process.env.npm_execpath]
    : ["npx", "-y", rootManifest.packageManager];
  // Without `prepack`, which could swap a build from under the other tests.
  await execa(pnpm[0], [...pnpm.slice(1), "pack", "--config.ignore-scripts=true", "--out", tarball], {
    cwd: join(ROOT, name),
  });
  return tarball;
}

async function pairThrough(kind) {
  const service = await startChatService(kind);
  onTestFinished(() => service.close());
  const { _id } = JSON.parse(await site.cli(...addArgumentsOf(service), "--json"));
  await service.waitForConnections(1);
  await pair(service, site.api, _id, "Ada");
}

beforeAll(async () => {
  const sources = IS_FROM_GIT ? [`git+file://${ROOT}`] : await Promise.all(["gadget-code", "gadget-drone"].map(pack));
  const install = execa("npm", ["install", "--prefix", prefix, "--prefer-offline", "--no-audit", ...sources], {
    cwd: site.folder,
    env: DOWNLOAD_ENV,
  });
  [node24, port] = await Promise.all([findNode24(), getPort({ host: "127.0.0.1" }), install]);
}, 600_000);
afterAll(() => site.close());

test.skipIf(IS_FROM_GIT)("the drone's package is small, and needs only two native packages", () => {
  expect(statSync(join(site.folder, "gadget-drone.tgz")).size).toBeLessThan(1_500_000);
  const { dependencies } = JSON.parse(readFileSync(join(prefix, "node_modules/gadget-drone/package.json"), "utf8"));
  expect(Object.keys(dependencies)).toEqual(["@lydell/node-pty", "@vscode/ripgrep"]);
});

test("each bundle carries the notices of its libraries", () => {
  const noticesIn = (folder) => readFileSync(join(serviceFolder, folder, "third-party-notices.txt"), "utf8");
  expect(noticesIn("dist")).toMatch(/^express [\d.]+ \(MIT\)\n\n.*MIT License/m);
  expect(noticesIn("frontend/dist")).toMatch(/^@fontsource-variable\/inter .*^@shikijs\/core .*^react /ms);
  expect(noticesIn("drone/dist")).toMatch(/^undici /m);
  expect(noticesIn("drone/dist")).not.toMatch(/^(express|mongoose|socket\.io) /m);
});

test("installed, they run turns on this Node and on Node 24, and an upgrade reaches joined machines", async () => {
  await site.start([bin("gadget-code")], ["up", "--tls", "--port", String(port), "--no-sandbox"]);
  await site.setUp(certificateFile);
  expect(existsSync(join(serviceFolder, "..", "ssl"))).toBe(false);
  expect((await site.api.getService()).cliCommand).toMatch(/ gadget-code$/);
  expect(await (await site.fetch(`${site.url}/projects/1`)).text()).toContain('<base href="../"');
  await site.runTurnOn(await site.onlineDrone());
  const { joinCommand } = await site.api.createDroneToken();
  const before = site.paste(`${joinCommand} --version`);
  await site.printed(before, /^\d+\.\d+/m);
  await site.web.stop();

  const program = join(serviceFolder, "drone/dist/gadget-drone.js");
  writeFileSync(
    program,
    readFileSync(program, "utf8").replace("\n", '\nconsole.log("upgraded, on", process.version);\n'),
  );
  site.env.PATH = `${dirname(node24)}${delimiter}${site.env.PATH}`;
  await site.start([bin("gadget-code")], ["serve", "--tls", "--port", String(port)]);
  await site.printed(site.paste(`${joinCommand} --version`), /upgraded, on v24/);
  const variables = joinCommand.slice(0, joinCommand.indexOf(" node "));
  site.paste(`${variables} ${bin("gadget-drone")} --server ${site.url} --name packaged --no-sandbox`);
  await site.runTurnOn(await site.onlineDrone(({ name }) => name === "packaged"));

  // The chat services' libraries name optional native modules, which an installation lacks.
  await Promise.all(["telegram", "slack", "discord"].map(pairThrough));
});

// The one needs a program of its own, and the other an optional native package.
test("that service reads a web page, and finds it by meaning", async () => {
  const embedder = await startScriptedModel({ models: ["embed"] });
  onTestFinished(() => embedder.close());
  await site.cli("provider", "add", "Embedder", "ollama", embedder.ollamaUrl);
  const [{ _id: id }] = (await site.api.listProjects()).items;
  await site.api.uploadDocument({ id, query: { name: "car.html" }, bytes: Buffer.from("<p>Sluggish automobile</p>") });
  const search = async () => (await site.api.searchReference({ id, query: { q: "slow vehicle" } })).items[0];
  expect(await until("a hit by meaning", search)).toMatchObject({ path: "car.html", text: "Sluggish automobile" });
});
