import { basename } from "node:path";
import picomatch from "picomatch";

export interface IGlobFilter {
  /** Spares ripgrep the files whose names cannot match. */
  options: string[];
  accepts(path: string): boolean;
}

/**
 * Ripgrep's own --glob overrides .gitignore, so paths are filtered here. A glob without a slash is for file names.
 * One with a slash may start at the checkout's root or at `folder`, since models write both.
 */
export function createGlobFilter(glob: string | undefined, folder: string): IGlobFilter {
  const isNegated = glob?.startsWith("!") ?? false;
  const pattern = glob?.replace(/^!?(\.?\/)?/, "").replace(/\/$/, "/**");
  if (!pattern) return { options: [], accepts: () => true };

  const isMatch = picomatch(pattern, { dot: true, posix: true });
  const matches = (path: string): boolean =>
    isMatch(path) ||
    (path.startsWith(`${folder}/`) && isMatch(path.slice(folder.length + 1))) ||
    (!glob?.includes("/") && isMatch(basename(path)));
  const extension = /\.\w+$/.exec(pattern)?.[0];
  const canNarrow = extension && !isNegated && !pattern.includes("|");
  return {
    options: canNarrow ? [`--type-add=wanted:*${extension}`, "--type=wanted"] : [],
    accepts: (path) => matches(path) !== isNegated,
  };
}
