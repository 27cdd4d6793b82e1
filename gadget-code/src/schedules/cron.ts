// The libraries load on first use, since a service with no cron schedule has no need of them.
import { GadgetError, type IDescribedTiming, type ITiming, messageOf } from "@gadget/api";

const FIELDS = 5;
const NICKNAME = /^@(yearly|annually|monthly|weekly|daily|midnight|hourly)$/i;
const CRON_HELP = "Write the minute, hour, day of the month, month and day of the week, as in “30 9 * * MON-FRI”.";

/** Tidies what a person typed, or says what is wrong with it. */
export async function describeTiming(typed: ITiming, now: Date): Promise<IDescribedTiming> {
  const timing = { cron: tidyCron(typed.cron), timeZone: tidyZone(typed.timeZone) };
  const [next] = await timesAfter(timing, now, 1).catch((error) => {
    const cause = messageOf(error).replace(/^CronPattern: |\.$/g, "");
    throw new GadgetError("invalid", `“${timing.cron}” is not a cron expression: ${cause}. ${CRON_HELP}`);
  });
  if (!next) throw new GadgetError("invalid", `“${timing.cron}” never comes round. Check its day and its month.`);
  return { ...timing, description: await wordsFor(timing.cron) };
}

/** At a change of the clocks, a time of day comes once, and an interval keeps to real time: as in Vixie cron. */
export async function timesAfter({ cron, timeZone }: ITiming, now: Date, count: number): Promise<Date[]> {
  const { Cron } = await import("croner");
  const options = { timezone: timeZone, mode: "5-part", fixedTimeRule: "no-wildcard", sloppyRanges: true } as const;
  return new Cron(cron, options).nextRuns(count, now);
}

async function wordsFor(cron: string): Promise<string> {
  const { default: cronstrue } = await import("cronstrue");
  try {
    const words = cronstrue.toString(cron, { use24HourTimeFormat: true });
    return /^At [\d:]+$/.test(words) ? `${words}, every day` : words;
  } catch {
    // It has no words for a few forms that Croner knows.
    return `At the times of “${cron}”`;
  }
}

function tidyCron(typed: string): string {
  const cron = typed.trim().replace(/\s+/g, " ").replace(/ ?, ?/g, ",");
  if (NICKNAME.test(cron)) return cron.toLowerCase();
  if (!cron) throw new GadgetError("invalid", `The cron expression is empty. ${CRON_HELP}`);
  // Croner would take this for a date.
  if (cron.includes(":")) throw new GadgetError("invalid", `A cron expression has no “:”. ${CRON_HELP}`);
  const { length } = cron.split(" ");
  if (length === FIELDS) return cron.toUpperCase();
  throw new GadgetError("invalid", `A cron expression has ${FIELDS} fields, and “${cron}” has ${length}. ${CRON_HELP}`);
}

function tidyZone(typed: string): string {
  const zone = typed
    .split("/")
    .map((part) => part.trim().replace(/\s+/g, "_"))
    .join("/");
  // An abbreviation is ambiguous, and an offset knows no daylight saving.
  const known = /\/|^(UTC|GMT)$/i.test(zone) ? officialNameOf(zone) : undefined;
  if (!known) {
    throw new GadgetError("invalid", `“${typed.trim()}” is not a time zone. Use a name such as Europe/Berlin, or UTC.`);
  }
  // Intl answers with a zone's oldest name, such as Asia/Calcutta for Asia/Kolkata.
  if (known.toLowerCase() === zone.toLowerCase()) return known;
  return zone.replace(/(?<![a-z])[a-z]/gi, (initial) => initial.toUpperCase());
}

function officialNameOf(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
