import { countOf, GadgetError, type IToolOutcome } from "@gadget/api";
import { z } from "zod";
import { missingPath, statIfPresent } from "./files/open-file.ts";
import { createPresenceCheck } from "./finding/confirm.ts";
import { createGlobFilter } from "./finding/glob-filter.ts";
import { runRipgrep } from "./finding/ripgrep.ts";
import { budgetOf, fit } from "./output/caps.ts";
import { globSchema, pathSchema } from "./parameters.ts";
import { resolveInCheckout, showPath } from "./paths.ts";
import type { ITool } from "./tool.ts";

const MAX_ENTRIES = 500;

const parameters = z.object({
  path: pathSchema.default(".").describe("Folder"),
  glob: globSchema.optional(),
});

export const listTool: ITool<typeof parameters> = {
  name: "list",
  description:
    "List the files in a folder and below it, or find files by name with glob. Skips files that git ignores.",
  parameters,
  effect: "none",
  async run({ path, glob }, context) {
    const target = await resolveInCheckout(context.root, path);
    const folder = showPath(context.root, target);
    const stats = await statIfPresent(target);
    if (!stats) throw missingPath(folder);
    if (!stats.isDirectory()) throw new GadgetError("invalid", `${folder} is not a folder. Use read for a file.`);

    const filter = createGlobFilter(glob, folder);
    const isPresent = createPresenceCheck(context.root);
    const budget = { ...budgetOf(context), lines: MAX_ENTRIES };
    const files: string[] = [];
    /** The number of files in each of the folder's own entries. */
    const topLevel = new Map<string, number>();
    await runRipgrep(context, {
      options: ["--files", ...filter.options],
      target,
      separator: "\0",
      onRecord(file) {
        if (!filter.accepts(file) || !isPresent(file)) return true;
        if (files.length <= MAX_ENTRIES) files.push(file);
        const slash = file.indexOf("/", folder === "." ? 0 : folder.length + 1);
        const entry = slash < 0 ? file : file.slice(0, slash + 1);
        topLevel.set(entry, (topLevel.get(entry) ?? 0) + 1);
        return (glob ? files.length : topLevel.size) <= MAX_ENTRIES;
      },
    });

    if (!files.length) return listing([], false, "[No files found. Files that git ignores were skipped.]");
    const shown = fit(files, budget);
    if (shown.length === files.length) return listing(shown, false);
    if (glob) return listing(shown, true, "[There are more files. Narrow the path or glob.]");
    // The first few hundred files of a large tree would show one corner of it.
    const entries = [...topLevel].map(([name, count]) =>
      name.endsWith("/") ? `${name} (${countOf(count, "file")})` : name,
    );
    const overview = fit(entries, budget);
    const extent = overview.length < entries.length ? "the start of the top level" : "the top level";
    return listing(overview, true, `[Too many files, so this is ${extent}. List a folder, or use a glob.]`);
  },
};

function listing(lines: string[], isPartial: boolean, ...notes: string[]): IToolOutcome {
  const response = [...lines, ...notes].join("\n");
  return { ok: true, response, details: { kind: "count", count: lines.length, isPartial } };
}
