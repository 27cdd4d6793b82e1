import { createPrivateKey, X509Certificate } from "node:crypto";
import dns from "node:dns/promises";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import express from "express";
import { generate } from "selfsigned";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../../src/config.ts";
import { loadCertificate } from "../../src/deployment/certificate.ts";
import { resolveExposure } from "../../src/deployment/exposure.ts";
import { refusalOfHost } from "../../src/deployment/host-check.ts";
import { joinCommandFor } from "../../src/deployment/join-command.ts";
import { stripPrefix } from "../../src/deployment/path-prefix.ts";
import { previewOriginFor } from "../../src/deployment/preview-hosts.ts";
import { securityHeaders } from "../../src/deployment/security-headers.ts";
import { ideRouter } from "../../src/http/ide-router.ts";
import { checkPreviewDomain } from "../../src/operations/doctor/machine-checks.ts";

// No public authority will sign for a test, so a list of its own stands in for Node's.
const publicRoots = vi.hoisted(() => []);
vi.mock("node:tls", async (original) => ({ ...(await original()), rootCertificates: publicRoots }));

const scratch = mkdtempSync(join(tmpdir(), "exposure-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderWith(files) {
  const folder = mkdtempSync(join(scratch, "folder-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const exposureOf = (flags, env = {}) =>
  resolveExposure({ host: "127.0.0.1", ...flags }, readConfig({ GADGET_SSL_DIR: folderWith({}), ...env }));

async function serve(app) {
  const server = app.listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

const pairOf = (name, options) =>
  generate([{ name: "commonName", value: name }], { keyType: "ec", algorithm: "sha256", ...options });
const authority = await pairOf("Authority", { extensions: [{ name: "basicConstraints", cA: true }] });
const issued = await pairOf("gadget.example.com", { ca: { key: authority.private, cert: authority.cert } });
const rsa = await pairOf("gadget.example.com", { keyType: "rsa" });
const expired = await pairOf("old", { notBeforeDate: new Date("2020-01-01"), notAfterDate: new Date("2021-01-01") });
const keyAs = (pair, type, more) => createPrivateKey(pair.private).export({ type, format: "pem", ...more });

describe("a certificate", () => {
  test("is generated once, for this machine and the names that the service was given", async () => {
    const folder = folderWith({ "README.md": "" });
    const { leaf, needsPin } = await loadCertificate(folder, ["gadget.example.com"]);
    expect([leaf.checkHost("localhost"), leaf.checkHost("gadget.example.com"), leaf.checkIP("::1")]).not.toContain(
      undefined,
    );
    expect({ isAuthority: leaf.ca, needsPin }).toEqual({ isAuthority: false, needsPin: true });
    expect((await loadCertificate(folder, [])).leaf.fingerprint256).toBe(leaf.fingerprint256);
  });

  test.each([
    ["PKCS#1", rsa, { "server.key": keyAs(rsa, "pkcs1"), "server.CRT": rsa.cert }],
    [
      "one file with a BOM, CRLF, indents and remarks",
      rsa,
      { "all.pem": `\uFEFFBag Attributes\n${rsa.private}\n${rsa.cert}`.replaceAll("\n", " \r\n  ") },
    ],
    [
      "SEC1 and a chain in reverse",
      issued,
      { "privkey.pem": keyAs(issued, "sec1"), "chain.pem": `${authority.cert}\n${issued.cert}` },
    ],
    [
      "beside an old pair",
      rsa,
      { "a.pem": `${expired.private}\n${expired.cert}`, "b.pem": `${rsa.private}\n${rsa.cert}` },
    ],
  ])("is read from %s", async (_form, pair, files) => {
    const { chain } = await loadCertificate(folderWith(files), []);
    const expected = [pair, ...(pair === issued ? [authority] : [])].map(({ cert }) => new X509Certificate(cert));
    expect(chain).toBe(expected.join(""));
  });

  test.each([
    ["does not belong to the certificate", { "key.pem": issued.private, "cert.pem": rsa.cert }],
    ["expired on Jan  1", { "key.pem": expired.private, "cert.pem": expired.cert }],
    ["has no private key", { "cert.pem": rsa.cert }],
    ["has a key but no certificate", { "key.pem": rsa.private }],
    ["cert.cer is not PEM text", { "key.pem": rsa.private, "cert.cer": new X509Certificate(rsa.cert).raw }],
    ["cert.pem is damaged", { "key.pem": rsa.private, "cert.pem": rsa.cert.replace(/\n.{20}/, "\n") }],
    ["has a passphrase", { "key.pem": keyAs(rsa, "pkcs1", { cipher: "aes-128-cbc", passphrase: "secret" }) }],
  ])("is refused when it %s", async (message, files) => {
    await expect(loadCertificate(folderWith(files), [])).rejects.toThrow(message);
  });
});

test("the join command pins a certificate unless a public authority issued it for that name", async () => {
  const GADGET_SSL_DIR = folderWith({ "all.pem": `${issued.private}\n${issued.cert}` });
  const isPinnedAt = async (host) => {
    const app = { locals: { exposure: await exposureOf({ tls: true }, { GADGET_SSL_DIR }) } };
    return joinCommandFor({ app, protocol: "https", headers: { host } }, "token").includes("CERTIFICATE=");
  };
  expect(await isPinnedAt("gadget.example.com")).toBe(true);
  publicRoots.push(authority.cert);
  onTestFinished(() => publicRoots.pop());
  expect(await isPinnedAt("gadget.example.com:3443")).toBe(false);
  expect(await isPinnedAt("127.0.0.1:3443")).toBe(true);
});

test("beyond loopback, the service needs --tls or --behind-proxy", async () => {
  for (const host of ["0.0.0.0", "::", "192.0.2.1"]) await expect(exposureOf({ host })).rejects.toThrow("Add --tls");
  for (const host of ["localhost", "::1", "127.0.0.2"]) expect((await exposureOf({ host })).port).toBe(3080);
  expect((await exposureOf({ host: "0.0.0.0", tls: true })).port).toBe(3443);
  expect((await exposureOf({ host: "0.0.0.0", behindProxy: true })).port).toBe(3080);
});

test("it answers only to names that a stranger cannot own", async () => {
  const hosts = [
    "LOCALHOST.:80",
    "[::1]:80",
    "a.localhost",
    "ide.test:1",
    "192.0.2.1",
    "gadget.example.com",
    "localhost.example.com",
    "a.test.example.com",
    "",
  ];
  const accepted = async (...settings) => {
    const exposure = await exposureOf(...settings);
    return hosts.filter((host) => !refusalOfHost({ headers: { host } }, exposure));
  };
  expect(await accepted({})).toEqual(hosts.slice(0, 4));
  expect(await accepted({ behindProxy: true })).toEqual(hosts.slice(0, 5));
  expect(await accepted({ behindProxy: true }, { GADGET_PUBLIC_URL: "HTTPS://Gadget.Example.com" })).toEqual(
    hosts.slice(0, 6),
  );
  const GADGET_SSL_DIR = folderWith({ "all.pem": `${rsa.private}\n${rsa.cert}` });
  expect(await accepted({ tls: true }, { GADGET_SSL_DIR })).toEqual(hosts.slice(0, 6));
});

test.each([
  [{ GADGET_PUBLIC_URL: "gadget.example.com" }, "must look like https://"],
  [{ GADGET_PUBLIC_URL: "https://example.com/a?b" }, "must look like https://"],
  [{ GADGET_PUBLIC_URL: "https://example.com/api" }, "a path that the service uses itself"],
  [{ GADGET_ALLOWED_HOSTS: "*" }, "must be names with commas"],
  ...["*", "preview", "192.0.2.1", "example.com/a", "a.*.example.com", "a b.com", "a.com:99999"].map((typed) => [
    { GADGET_PREVIEW_DOMAIN: typed },
    "must be a domain whose every name",
  ]),
])("refuses %o", (env, message) => {
  expect(() => readConfig(env)).toThrow(message);
});

describe("the previews' domain", () => {
  const env = { GADGET_PREVIEW_DOMAIN: "preview.test" };

  test.each([" *.Preview.TEST. ", ".preview.test", "HTTPS://*.preview.test/"])("may be typed as '%s'", (typed) => {
    expect(readConfig({ GADGET_PREVIEW_DOMAIN: typed }).previewDomain).toEqual({ name: "preview.test" });
  });

  test("needs HTTPS, and a certificate that covers it", async () => {
    await expect(exposureOf({}, env)).rejects.toThrow("needs HTTPS");
    const GADGET_SSL_DIR = folderWith({ "all.pem": `${rsa.private}\n${rsa.cert}` });
    await expect(exposureOf({ tls: true }, { ...env, GADGET_SSL_DIR })).rejects.toThrow("not cover *.preview.test");
    expect((await exposureOf({ tls: true }, env)).certificate.leaf.checkHost("a.preview.test")).toBeDefined();
  });

  test("is looked up by the doctor", async () => {
    const lookup = vi.spyOn(dns, "lookup").mockRejectedValue(new Error("ENOTFOUND"));
    onTestFinished(() => lookup.mockRestore());
    expect((await checkPreviewDomain({ name: "preview.test" })).message).toContain("DNS record for *.preview.test");
    lookup.mockResolvedValue({ address: "192.0.2.1", family: 4 });
    expect((await checkPreviewDomain({ name: "preview.test" })).status).toBe("ok");
  });

  test.each([
    ["", "http://localhost:8000", "192.0.2.1", "http://80-id.localhost:8000"],
    ["", "http://ide.test", "127.0.0.1", "http://80-id.localhost"],
    ["", "http://ide.test", "192.0.2.1", "set GADGET_PREVIEW_DOMAIN"],
    ["", "https://gadget.example.com", "127.0.0.1", "set GADGET_PREVIEW_DOMAIN"],
    ["localhost:3080", "http://127.0.0.1:5174", "127.0.0.1", "http://80-id.localhost:3080"],
    ["preview.test", "https://gadget.example.com:8443", "192.0.2.1", "https://80-id.preview.test:8443"],
    ["preview.test", "http://127.0.0.1:3080", "127.0.0.1", "http://80-id.localhost:3080"],
    ["preview.test", "http://gadget.example.com", "192.0.2.1", "need HTTPS"],
  ])("'%s', with the IDE at %s from %s, gives %s", async (GADGET_PREVIEW_DOMAIN, ide, ip, expected) => {
    const app = { locals: { exposure: await exposureOf({ behindProxy: true }, { GADGET_PREVIEW_DOMAIN }) } };
    const { host, protocol } = new URL(ide);
    const headers = { host, "x-forwarded-proto": protocol.slice(0, -1) };
    const origin = () =>
      previewOriginFor({ app, ip, headers, secure: protocol === "https:" }, { sessionId: "id", port: 80 });
    if (expected.startsWith("http")) expect(origin()).toBe(expected);
    else expect(origin).toThrow(expected);
  });
});

test.each([
  ["https://gadget.example.com", true],
  ["https://gadget.example.com:8443", false],
  ["https://example.com/tools/ide", false],
  ["", false],
])("with the public URL '%s', HSTS is sent: %s", async (GADGET_PUBLIC_URL, isSent) => {
  const exposure = await exposureOf({ behindProxy: true }, { GADGET_PUBLIC_URL });
  const url = await serve(express().set("trust proxy", 1).use(securityHeaders(exposure)));
  const { headers } = await fetch(url, { headers: { "x-forwarded-proto": "https" } });
  expect(headers.has("strict-transport-security")).toBe(isSent);
});

test.each([
  ["/tools/ide/", "/tools/ide/projects/1", "/tools/ide/"],
  ["/tools/ide", "/projects/1", "/tools/ide/"],
  ["", "/", "./"],
  ["", "/projects/1/chat-session/2?a=/b", "../../../"],
  ['/"><script>', "/projects/1", "../"],
  ["//example.com", "/projects/1", "../"],
  ["/a/..", "/projects/1", "../"],
])("with X-Forwarded-Prefix '%s', the base of %s is %s", async (prefix, path, base) => {
  const url = await serve(express().use(ideRouter(folderWith({ "index.html": '<base href="/" />' }), "")));
  const page = await fetch(`${url}${path}`, { headers: { "x-forwarded-prefix": prefix } });
  expect(await page.text()).toBe(`<base href="${base}" />`);
});

test.each([
  ["/ide/api/v1?a", "/api/v1?a"],
  ["/ide?a", "/?a"],
  ["/ide", "/"],
  ["/ideas", "/ideas"],
])("under /ide, routes see %s as %s", (url, seen) => {
  const request = { url, headers: {} };
  stripPrefix(request, "/ide");
  expect(request.url).toBe(seen);
});
