import { countOf } from "@gadget/api";
import { fit, keepStart } from "../tools/output/caps.ts";
import type { ICommand } from "./catalog.ts";
import { roomIn, shareOut } from "./excerpts.ts";
import type { ISources } from "./sources.ts";

const HEADING =
  "Skills. When a task matches one, first read its file, and follow it. Its own paths start at its folder.";
const SHARE = 1 / 25;
const MOST_BYTES = 16 * 1024;
/** With less, a model cannot tell when a skill applies. */
const LEAST_DESCRIPTION_BYTES = 80;

/** For the system prompt. Descriptions are shortened before any skill is left out. */
export function describeSkills(skills: ICommand[], { window, report }: ISources): string {
  const offered = skills.filter(({ isManual }) => !isManual);
  const room = Math.min(MOST_BYTES, roomIn(window(), SHARE));
  const shortest = offered.map((skill) => lineOf(skill, LEAST_DESCRIPTION_BYTES));
  const listed = offered.slice(0, fit(shortest, { bytes: room, lines: Infinity }).length);
  if (listed.length < offered.length) {
    report(
      `This model has no room to be told of ${countOf(offered.length - listed.length, "skill")}, from ` +
        `${offered[listed.length]?.path} on. Start one with /name, or switch off those that you do not need.`,
    );
  }
  if (listed.length === 0) return "";
  const extras = shareOut(
    listed.map(({ description }) => Math.max(0, Buffer.byteLength(description) - LEAST_DESCRIPTION_BYTES)),
    room - Buffer.byteLength(shortest.slice(0, listed.length).join("\n")),
  );
  const lines = listed.map((skill, index) => lineOf(skill, LEAST_DESCRIPTION_BYTES + (extras[index] ?? 0)));
  return [HEADING, ...lines].join("\n");
}

function lineOf({ name, path, description }: ICommand, descriptionBytes: number): string {
  const kept = keepStart(description, descriptionBytes);
  return `- ${name} (${path}): ${kept}${kept.length < description.length ? "…" : ""}`;
}
