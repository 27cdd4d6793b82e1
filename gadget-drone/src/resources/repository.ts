// A repository is not trusted: nothing here leaves the checkout, waits on a pipe, or reads more than it was asked to.

import { readdirSync } from "node:fs";
import { GadgetError, messageOf } from "@gadget/api";
import { statIfPresent, withFile } from "../tools/files/open-file.ts";
import { isBinary } from "../tools/files/text-format.ts";
import { resolveInCheckout } from "../tools/paths.ts";
import { isDiskFull, readBytes } from "../workspace/disk.ts";
import { ifReachable, withFolder } from "../workspace/held-folder.ts";

export type Report = (problem: string) => void;

export interface IFileStart {
  text: string;
  isWhole: boolean;
}

/** Sorted, so that every drone sees the same. Empty where `folder` is not one. */
export async function namesIn(root: string, folder: string): Promise<string[]> {
  const real = await resolveInCheckout(root, folder);
  return ((await ifReachable(withFolder(real, async ({ path }) => readdirSync(path)))) ?? []).sort();
}

/** The exact spelling if it is there, or else the same in another letter case. */
export function findName(names: string[], wanted: string): string | undefined {
  return names.includes(wanted) ? wanted : names.find((name) => name.toLowerCase() === wanted.toLowerCase());
}

export async function readStart(root: string, path: string, bytes: number): Promise<IFileStart> {
  const real = await resolveInCheckout(root, path);
  if ((await statIfPresent(real))?.isFile() === false) throw new GadgetError("invalid", "It is not a regular file.");
  return withFile(real, path, async (file, { size }) => {
    const start = readBytes(file, 0, Math.min(size, bytes));
    if (isBinary(start)) throw new GadgetError("invalid", "It is not UTF-8 text. If it is text, save it as UTF-8.");
    return { text: textOf(start), isWhole: size <= bytes };
  });
}

/** Without a BOM, and with line feeds. */
export function textOf(bytes: Buffer): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}

/** Turns a failure into a message for the person, so that a bad file disables only itself. */
export async function orReport<Result>(
  path: string,
  report: Report,
  attempt: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await attempt();
  } catch (error) {
    report(`${path} was left out. ${causeOf(error)}`);
    return undefined;
  }
}

/** The tools' own messages advise a model, and Node's show the drone's paths. */
export function causeOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "forbidden") return "It leads outside the checkout. Replace the link with a copy.";
  if (code === "not_found") return "It is missing, or a link to nothing.";
  if (isDiskFull(error)) return "The drone's disk is full.";
  return error instanceof GadgetError ? error.message : `The drone could not use it (${code ?? messageOf(error)}).`;
}
