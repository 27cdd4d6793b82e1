import fc from "fast-check";
import { expect, test } from "vitest";
import { isPublicAddress, labelOf, matchesHost, targetOf } from "../../src/sandbox/network/addresses.ts";

test("special addresses and the machine's own are not public", () => {
  const special = `0.0.0.0 127.9.9.9 10.0.0.1 172.31.0.1 192.168.0.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1
    255.255.255.255 :: ::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::7f00:1 64:ff9b::a00:1 2002:a00:1::1
    11.0.0.9 ::ffff:11.0.0.9 2a00:0:0::9`.split(/\s+/);
  const ordinary = ["11.0.0.1", "172.32.0.1", "2a00::1", "::ffff:11.0.0.1", "64:ff9b::b00:1"];
  const own = ["11.0.0.9", "2a00::9"];
  expect([...special, ...ordinary].filter((address) => isPublicAddress(address, own))).toEqual(ordinary);
});

test("an IPv4 address is judged alike in every spelling", () => {
  const judge = (host) => isPublicAddress(targetOf(`http://${host}`).host, []);
  fc.assert(
    fc.property(fc.ipV4(), (address) => {
      const number = address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0);
      const spellings = [number, `0x${number.toString(16)}`, `${address}.`, `[::ffff:${address}]`];
      expect(spellings.map(judge)).toEqual(spellings.map(() => judge(address)));
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each([
  ["https://API.Example.test./x", "api.example.test"],
  ["http://example.test:8080", "example.test:8080"],
  ["http://open.test@other.test", "other.test"],
  ["https://[0::1]:8443", "[::1]:8443"],
  ["http://bücher.test", "xn--bcher-kva.test"],
  ["http://*.test", undefined],
  ["http://a$(b).test", undefined],
  ["http://a.test:0", undefined],
  ["ftp://a.test", undefined],
])("%s is asked for as %s", (url, label) => {
  const target = targetOf(url);
  expect(target && labelOf(target)).toBe(label);
});

test.each([
  ["a.test", "a.test:81", true],
  ["a.test", "b.a.test", false],
  ["a.test:80", "a.test", true],
  ["a.test:80", "a.test:81", false],
  ["*.a.test", "c.b.a.test", true],
  ["*.a.test", "a.test", false],
  ["*.a.test", "ba.test", false],
  ["*.0.1", "10.0.0.1", false],
  ["[fd00:0::1]:81", "[fd00::1]:81", true],
  ["localhost:81", "127.0.0.1:81", true],
])("%s matches %s: %s", (pattern, host, isMatch) => {
  expect(matchesHost(pattern, targetOf(`http://${host}`))).toBe(isMatch);
});
