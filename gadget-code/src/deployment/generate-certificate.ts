import { writeFile } from "node:fs/promises";
import { isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import { join } from "node:path";
import { domainToASCII } from "node:url";
import { generate } from "selfsigned";

const DAY_MS = 86_400_000;
/** The most that Apple's systems accept. */
const VALID_DAYS = 825;
const ALT_NAME = { dns: 2, ip: 7 } as const;

export async function generateCertificate(folder: string, extraNames: string[]): Promise<void> {
  // A day back, for a drone whose clock is behind.
  const start = Date.now() - DAY_MS;
  const pair = await generate([{ name: "commonName", value: "Gadget Code" }], {
    keyType: "ec",
    algorithm: "sha256",
    notBeforeDate: new Date(start),
    notAfterDate: new Date(start + VALID_DAYS * DAY_MS),
    extensions: [
      // Someone who trusts it in a browser must not thereby trust this key for other sites.
      { name: "basicConstraints", cA: false, critical: true },
      { name: "extKeyUsage", serverAuth: true },
      {
        name: "subjectAltName",
        altNames: namesOfThisMachine(extraNames).map((name) =>
          isIP(name) ? { type: ALT_NAME.ip, ip: name } : { type: ALT_NAME.dns, value: name },
        ),
      },
    ],
  });
  await writeFile(join(folder, "key.pem"), pair.private, { mode: 0o600, flag: "wx" });
  await writeFile(join(folder, "cert.pem"), pair.cert, { flag: "wx" });
}

function namesOfThisMachine(extraNames: string[]): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ scopeid }) => !scopeid)
    .map(({ address }) => address);
  const names = ["localhost", domainToASCII(hostname()), "127.0.0.1", "::1", ...addresses, ...extraNames];
  return [...new Set(names.filter(Boolean))];
}
