import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { explainMissing } from "../../src/sandbox/bubblewrap.ts";
import { labelOf } from "../../src/sandbox/network/addresses.ts";
import { openSandboxes } from "../../src/sandbox/sandboxes.ts";
import { readMachineSettings } from "../../src/sandbox/settings/machine-settings.ts";
import { createMachine, isLinux, serve } from "./machine.ts";

test("registries and certificates carry over, and no credential does", async () => {
  const { home, put } = createMachine();
  const files = {
    ".npmrc":
      "\uFEFFregistry = https://me:canary@npm.test/\r\n@team:registry=http://scope.test:4873\r\n" +
      "//npm.test/:_authToken=canary\r\n_auth=canary\r\nproxy=http://me:canary@proxy.test\r\ncafile=/certs/npm.pem\r\n",
    ".config/pip/pip.conf":
      "[global]\nindex-url: https://me:canary@pip.test/simple\nextra-index-url =\n  https://one.test\n  https://canary@two.test\n" +
      "client-cert = /canary.pem\n",
    ".cargo/config.toml": '[registries.team]\nindex = "sparse+https://cargo.test/"\ntoken = "canary"\n',
    ".config/uv/uv.toml": '[[index]]\nurl = "https://me:canary@uv.test/simple"\n',
    ".config/go/env": "GOPROXY=https://me:canary@go.test,direct\nGOAUTH=canary\n",
    ".condarc":
      "channels:\n  - https://conda.test/t/canary/team\nproxy_servers:\n  http: http://me:canary@proxy.test\n",
    ".yarnrc.yml": "not: [yaml",
  };
  for (const [path, text] of Object.entries(files)) put(join(home, path), text);
  const settings = await readMachineSettings({
    HOME: home,
    PATH: process.env.PATH,
    UV_INDEX_URL: "https://me:canary@127.0.0.1:3141/simple",
    NODE_EXTRA_CA_CERTS: "/certs/node.pem",
    PIP_CLIENT_CERT: "/client.pem",
    MAVEN_OPTS: "-Xmx1g -Dhttp.proxyPassword=canary",
    HTTPS_PROXY: "me:canary@proxy.test:3128",
  });

  expect(JSON.stringify(settings)).not.toMatch(/canary|proxy\.test/);
  const hosts =
    "npm.test scope.test:4873 pip.test one.test two.test cargo.test uv.test go.test conda.test 127.0.0.1:3141";
  expect(settings.registries.map(labelOf)).toEqual(expect.arrayContaining(hosts.split(" ")));
  expect(settings.paths).toEqual(expect.arrayContaining(["/certs/npm.pem", "/certs/node.pem"]));
  expect(settings.paths).not.toContain("/client.pem");
  expect(settings.files[join(home, ".config/pip/pip.conf")]).toContain(
    "extra-index-url=https://one.test https://two.test\n",
  );
});

test.runIf(isLinux)("npm reaches the machine's registry on loopback, without its token", async () => {
  const { home, put, open } = createMachine();
  const manifest = { name: "pebble", "dist-tags": { latest: "1.2.3" }, versions: { "1.2.3": { version: "1.2.3" } } };
  const { port, requests } = await serve((_request, response) => response.end(JSON.stringify(manifest)));
  put(join(home, ".npmrc"), `registry=http://127.0.0.1:${port}/\n//127.0.0.1:${port}/:_authToken=canary\n`);
  expect(await open().say("npm view pebble version --loglevel=error")).toBe("1.2.3\n");
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test.each([
  ['ID=linuxmint\nID_LIKE="ubuntu debian"', "sudo apt install bubblewrap"],
  ['NAME="Search Linux"\nID="rocky"\nID_LIKE="rhel centos fedora"', "sudo dnf install bubblewrap"],
  ["", "your distribution's bubblewrap package"],
])("a missing bubblewrap names the install command for %j", (osRelease, step) => {
  expect(explainMissing(osRelease)).toContain(step);
});

test.runIf(isLinux)("a bubblewrap that cannot work is reported with its reason and the ways out", async () => {
  const { base, workspace, put } = createMachine();
  put(join(base, "bin/bwrap"), "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n", 0o755);
  vi.stubEnv("PATH", `${join(base, "bin")}:${process.env.PATH}`);
  expect(await openSandboxes({ workspace, isTrusted: false, onProgress() {} })).toMatchObject({
    isolation: "none",
    problem: expect.stringMatching(/No permissions to create new namespace.*user namespaces/i),
  });
});
