/** As the clocks of a schedule's own zone show it, so that it agrees with the cron expression. */
export function timeIn(timeZone: string, time: string): string {
  const day = { weekday: "short", year: "numeric", month: "short", day: "numeric" } as const;
  const clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZoneName: "short" } as const;
  return new Date(time).toLocaleString(undefined, { ...day, ...clock, timeZone });
}
