import { expect, test } from "vitest";
import { commandEnvironment } from "../../src/sandbox/environment.ts";

const kept = (names, others = {}) => {
  const env = commandEnvironment({ ...Object.fromEntries(names.map((name) => [name, "value"])), ...others });
  return names.filter((name) => env[name] === "value");
};

test("passes on toolchain, registry, proxy and certificate settings", () => {
  const names = [
    "HOME",
    "LC_ALL",
    "NVM_DIR",
    "GOPROXY",
    "PIP_INDEX_URL",
    "npm_config_registry",
    "https_proxy",
    "NODE_EXTRA_CA_CERTS",
  ];
  expect(kept(names)).toEqual(names);
});

test("passes on no secret, and nothing that is about the drone", () => {
  const secrets = [
    "GADGET_DRONE_TOKEN",
    "GADGET_HOME",
    "OPENAI_API_KEY",
    "CARGO_REGISTRY_TOKEN",
    "NPM_CONFIG__AUTH",
    "SSH_AUTH_SOCK",
  ];
  expect(kept([...secrets, "NODE_PATH", "NODE_OPTIONS", "NODE_ENV", "INIT_CWD", "GIT_DIR", "BASH_ENV"])).toEqual([]);
});

test("undoes what a package manager added when it started the drone", () => {
  const started = { npm_execpath: "/pnpm", PATH: "/gadget/node_modules/.bin:/pnpm/dist/node-gyp-bin:/usr/bin" };
  const names = ["npm_config_registry", "npm_config_local_prefix", "npm_package_name", "NPM_CONFIG_REGISTRY"];
  expect(kept(names, started)).toEqual(["NPM_CONFIG_REGISTRY"]);
  expect(commandEnvironment(started).PATH).toBe("/usr/bin");
});
