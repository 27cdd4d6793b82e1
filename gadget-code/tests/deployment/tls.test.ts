import { X509Certificate } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { DRONE_PROGRAM, WEB_PROGRAM } from "@gadget/testkit";
import { generate } from "selfsigned";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Site } from "./site.ts";

const site = new Site();
const ssl = join(site.folder, "ssl");

beforeAll(async () => {
  const flags = ["up", "--tls", "--port", "0", "--no-sandbox"];
  await site.start([process.execPath, WEB_PROGRAM], flags, { GADGET_SSL_DIR: ssl });
  await site.setUp(join(ssl, "cert.pem"));
});
afterAll(() => site.close());

test("generates a certificate with a private key file, and its own drone joins", async () => {
  expect(site.url).toMatch(/^https:\/\/127\.0\.0\.1:/);
  expect(statSync(join(ssl, "key.pem")).mode & 0o777).toBe(0o600);
  expect(await site.onlineDrone()).toMatchObject({ isolation: "trusted" });
  const { headers } = await site.fetch(`${site.url}/healthz`);
  expect(headers.get("strict-transport-security")).toBeNull();
  expect(headers.get("content-security-policy")).toContain("default-src 'none'");
});

test("the join command is one line that installs the drone, which then runs a turn", async () => {
  const { joinCommand } = await site.api.createDroneToken();
  expect(joinCommand).not.toMatch(/[\n\\]/);
  const pasted = site.paste(`${joinCommand} --name joined --no-sandbox`);
  await site.printed(pasted, /Joined/);
  await site.runTurnOn(await site.onlineDrone(({ name }) => name === "joined"));
});

test("another certificate is refused with the cause, even where Node is told not to verify", async () => {
  const { joinCommand, token } = await site.api.createDroneToken();
  const other = new X509Certificate((await generate(undefined, { keyType: "ec" })).cert).raw.toString("base64");
  const careless = { NODE_TLS_REJECT_UNAUTHORIZED: "0", GADGET_DRONE_TOKEN: token };
  const drone = (name) => [
    process.execPath,
    DRONE_PROGRAM,
    "--no-sandbox",
    "--server",
    site.url,
    "--workspace",
    join(site.folder, name),
  ];

  const download = site.paste(joinCommand.replace(/CERTIFICATE=\S+/, `CERTIFICATE=${other}`), careless);
  const mispinned = site.launch(drone("mispinned"), { ...careless, GADGET_SERVER_CERTIFICATE: other });
  const unpinned = site.launch(drone("unpinned"), careless);

  await site.printed(download, /Cannot download the drone \(self.signed certificate.*copy a new command/);
  expect(await download.exited).toBe(1);
  await site.printed(mispinned, /is not the one in GADGET_SERVER_CERTIFICATE/);
  await site.printed(unpinned, /does not trust its certificate/);
});
