// A bundle holds other people's code, whose licences ask that their notices travel with it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^\/.*\/node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
/** What a package has bundled itself, without its notice. */
const ENCLOSED = {
  unpdf: "It includes PDF.js, copyright Mozilla Foundation, under the Apache License 2.0, whose text is in this file.",
};

/** `bundled` are the absolute paths of the files that went into the bundle. */
export function writeNotices(outdir, bundled) {
  const folders = new Set([...bundled].flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  const heading = "This part of Gadget Code includes the following libraries.";
  writeFileSync(join(outdir, "third-party-notices.txt"), `${[heading, ...notices].join(`\n\n${"-".repeat(80)}\n`)}\n`);
}

function noticeOf(folder) {
  const { name, version, license = "see its package" } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].concat(ENCLOSED[name] ?? []).join("\n\n");
}
