import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { slug } from "github-slugger";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const pagesIn = (folder) =>
  readdirSync(join(ROOT, folder)).flatMap((name) => (name.endsWith(".md") ? join(folder, name) : []));
const PAGES = [...pagesIn("."), ...pagesIn("docs")];

const proseOf = (page) => readFileSync(join(ROOT, page), "utf8").replace(/^ *```.*?^ *```/gms, "");
const anchorsOf = (page) => [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) => slug(heading));

function linksOf(page) {
  const links = [...proseOf(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)];
  return links.map(([, path, anchor]) => ({ target: path ? join(dirname(page), path) : page, anchor }));
}

test.each(PAGES)("each link in %s leads to a file, and to a heading if it names one", (page) => {
  const leads = ({ target, anchor }) =>
    existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
  expect(linksOf(page).filter((link) => !leads(link))).toEqual([]);
});

test("the README lists every page of the manual", () => {
  expect(linksOf("README.md").map(({ target }) => target)).toEqual(expect.arrayContaining(pagesIn("docs")));
});
