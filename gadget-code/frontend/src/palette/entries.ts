import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export interface IEntry {
  /** Unique within its group. */
  id: string;
  name: string;
  detail?: string;
  icon: LucideIcon;
  keys?: string;
  /** At the row's far end. */
  aside?: ReactNode;
  /** A second line. */
  excerpt?: ReactNode;
  run(): unknown;
}

export interface IGroup {
  title: string;
  entries: IEntry[];
  /** Why it may be incomplete. */
  problem?: string;
  isLoading?: boolean;
}

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Those that hold every typed word, in any order, case and accent. Names that start with the first word lead. */
export function matching(entries: IEntry[], query: string): IEntry[] {
  const words = plain(query).trim().split(/\s+/);
  const leads = ({ name }: IEntry): number => Number(plain(name).startsWith(words[0] ?? ""));
  return entries
    .filter(({ name, detail = "" }) => words.every((word) => plain(`${name} ${detail}`).includes(word)))
    .sort((a, b) => leads(b) - leads(a));
}
