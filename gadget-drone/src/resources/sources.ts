import type { IResource } from "@gadget/api";
import type { Report } from "./repository.ts";

/** What the parts of a briefing read from. */
export interface ISources {
  root: string;
  /** The model's, in tokens. It can shrink during a turn. */
  window(): number;
  isEnabled(resource: Pick<IResource, "kind" | "name">): boolean;
  /** Tells the person of a fault in the repository's files. */
  report: Report;
}
