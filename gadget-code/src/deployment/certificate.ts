// Finds the key and its certificate by content, not by file name, so the files of certbot, mkcert or a CA work as they are.
import { createPrivateKey, type KeyObject, X509Certificate } from "node:crypto";
import { mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { createSecureContext, rootCertificates } from "node:tls";
import { GadgetError, messageOf } from "@gadget/api";

export interface ICertificate {
  /** This and the chain are PEM. */
  key: string;
  chain: string;
  leaf: X509Certificate;
  /** False when a public authority issued it, so that drones need no pin and outlive its renewal. */
  needsPin: boolean;
}

interface IPemBlock {
  file: string;
  label: string;
  text: string;
}

const PEM_FILE = /\.(pem|crt|cer|cert|key)$/i;
const PEM_BLOCK = /-----BEGIN ([A-Z\d ]+)-----([\s\S]*?)-----END \1-----/g;

/** Generates one if the folder has none. */
export async function loadCertificate(folder: string, extraNames: string[]): Promise<ICertificate> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    if (!(await pemFilesIn(folder)).length) {
      await (await import("./generate-certificate.ts")).generateCertificate(folder, extraNames);
    }
    const blocks = await Promise.all((await pemFilesIn(folder)).map(readBlocks));
    const certificate = assemble(blocks.flat(), folder);
    createSecureContext({ key: certificate.key, cert: certificate.chain });
    return certificate;
  } catch (cause) {
    if (cause instanceof GadgetError) throw cause;
    throw refusal(`Cannot use the certificate in ${folder} (${messageOf(cause)}).`, cause);
  }
}

async function pemFilesIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => PEM_FILE.test(name)).map((name) => join(folder, name));
}

async function readBlocks(file: string): Promise<IPemBlock[]> {
  const matches = [...(await readFile(file, "utf8")).matchAll(PEM_BLOCK)];
  if (!matches.length) throw refusal(`${file} is not PEM text, which starts with a -----BEGIN line.`);
  return matches.map(([, label = "", body = ""]) => {
    if (`${label}${body}`.includes("ENCRYPTED")) {
      throw new GadgetError(
        "invalid",
        `The key in ${file} has a passphrase. Replace it with what this prints: openssl pkey -in ${file}`,
      );
    }
    const lines = body.replace(/\s/g, "").match(/.{1,64}/g) ?? [];
    return { file, label, text: [`-----BEGIN ${label}-----`, ...lines, `-----END ${label}-----\n`].join("\n") };
  });
}

function parseBlocks<Parsed>(blocks: IPemBlock[], kind: string, parse: (text: string) => Parsed): Parsed[] {
  return blocks
    .filter(({ label }) => label.endsWith(kind))
    .map(({ file, text }) => {
      try {
        return parse(text);
      } catch (cause) {
        throw refusal(`The ${kind.toLowerCase()} in ${file} is damaged.`, cause);
      }
    });
}

function assemble(blocks: IPemBlock[], folder: string): ICertificate {
  const keys = parseBlocks(blocks, "PRIVATE KEY", createPrivateKey);
  const certificates = parseBlocks(blocks, "CERTIFICATE", (text) => new X509Certificate(text));
  if (!keys.length) throw refusal(`${folder} has no private key.`);
  if (!certificates.length) throw refusal(`${folder} has a key but no certificate.`);

  const keyOf = (certificate: X509Certificate): KeyObject | undefined =>
    keys.find((key) => certificate.checkPrivateKey(key));
  // An authority's own pair, or last year's certificate, may lie beside the one that is meant.
  const [leaf] = certificates
    .filter(keyOf)
    .sort((a, b) => Number(a.ca) - Number(b.ca) || Date.parse(b.validTo) - Date.parse(a.validTo));
  const key = leaf && keyOf(leaf);
  if (!key) throw refusal(`The key in ${folder} does not belong to the certificate there.`);
  if (Date.parse(leaf.validTo) < Date.now()) throw refusal(`The certificate in ${folder} expired on ${leaf.validTo}.`);
  if (Date.parse(leaf.validFrom) > Date.now()) {
    throw refusal(`The certificate in ${folder} is not valid until ${leaf.validFrom}. Check this machine's clock.`);
  }
  const chain = chainFrom(leaf, certificates);
  return {
    key: key.export({ type: "pkcs8", format: "pem" }).toString(),
    chain: chain.join(""),
    leaf,
    needsPin: !hasPublicRoot(chain),
  };
}

function chainFrom(certificate: X509Certificate, others: X509Certificate[]): X509Certificate[] {
  const rest = others.filter(({ raw }) => !raw.equals(certificate.raw));
  const issuer = rest.find((other) => isIssuedBy(certificate, other));
  return [certificate, ...(issuer ? chainFrom(issuer, rest) : [])];
}

function hasPublicRoot(chain: X509Certificate[]): boolean {
  const roots = rootCertificates.map((pem) => new X509Certificate(pem));
  return chain.some((certificate) => roots.some((root) => isIssuedBy(certificate, root)));
}

function isIssuedBy(certificate: X509Certificate, issuer: X509Certificate): boolean {
  return certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey);
}

function refusal(problem: string, cause?: unknown): GadgetError {
  const advice = "Put a current certificate and its key in that folder, or empty it to have a new pair generated.";
  return new GadgetError("invalid", `${problem} ${advice}`, { cause });
}
