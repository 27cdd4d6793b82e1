// MongoDB's own host is stood in for by a server on loopback, whose archive holds a script that runs the real mongod.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { create } from "tar";
import { expect, onTestFinished, test } from "vitest";
import { findMongod } from "../src/database/mongod-program.ts";
import { quoteForShell } from "../src/invocation.ts";
import { createInstallation } from "./support/installation.ts";

test("with no mongod and no conda, MongoDB's archive is verified, unpacked and cached", async () => {
  const installation = createInstallation();
  onTestFinished(() => installation.remove());
  const { dir } = installation;
  mkdirSync(join(dir, "mongodb/bin"), { recursive: true });
  const script = `#!/bin/sh\nexec ${quoteForShell(await findMongod(() => {}))} "$@"\n`;
  writeFileSync(join(dir, "mongodb/bin/mongod"), script, { mode: 0o755 });
  const archive = await create({ gzip: true, cwd: dir }, ["mongodb"]).concat();

  let served = Buffer.concat([archive, Buffer.from("damage")]);
  const requested = [];
  const mirror = createServer(({ url }, response) => {
    requested.push(url);
    response.end(url.endsWith(".sha256") ? `${createHash("sha256").update(archive).digest("hex")}  name\n` : served);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void mirror.close());
  await once(mirror, "listening");

  // macOS has no /proc, so the command needs `ps` on its PATH.
  mkdirSync(join(dir, "bin"));
  writeFileSync(join(dir, "bin/ps"), '#!/bin/sh\nexec /bin/ps "$@"\n', { mode: 0o755 });
  const env = {
    PATH: join(dir, "bin"),
    GADGET_CACHE_DIR: join(dir, "cache"),
    MONGOMS_DOWNLOAD_MIRROR: `http://127.0.0.1:${mirror.address().port}`,
    no_proxy: "127.0.0.1",
  };
  const listUsers = () => installation.run(["user", "ls", "--json"], { env });

  expect(await listUsers()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("not match its checksum") });
  served = archive;
  expect(await listUsers()).toMatchObject({ exitCode: 0, stdout: "[]", stderr: expect.stringContaining("100% of") });
  expect(requested.at(-1)).toMatch(/^\/\w+\/mongodb-.*-8\.0\.\d+\.tgz$/);

  const count = requested.length;
  expect(await listUsers()).toMatchObject({ exitCode: 0, stdout: "[]", stderr: "" });
  expect(requested).toHaveLength(count);
});
