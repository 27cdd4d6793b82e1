import { describe, expect, test } from "vitest";
import { describeTiming, timesAfter } from "../src/schedules/cron.ts";

const NOW = new Date("2040-01-01T00:00Z");
const tidy = (cron, timeZone = "UTC") => describeTiming({ cron, timeZone }, NOW);

test.each([
  ["  30  9 * *\tmon-fri\r\n", " europe/berlin ", "30 9 * * MON-FRI", "Europe/Berlin"],
  ["\ufeff0, 30\u00a09 * * *", "america / new york", "0,30 9 * * *", "America/New_York"],
  ["@Daily", "utc", "@daily", "UTC"],
  ["5/15 * L jan *", "asia/kolkata", "5/15 * L JAN *", "Asia/Kolkata"],
])("%j in %j is tidied", async (typedCron, typedZone, cron, timeZone) => {
  expect(await tidy(typedCron, typedZone)).toMatchObject({ cron, timeZone });
});

test.each([
  ["30 9 * * 1-5", "At 09:30, Monday through Friday"],
  ["*/15 * * * *", "Every 15 minutes"],
  ["0 9 * * FRI#L", "At the times of “0 9 * * FRI#L”"],
  ["0 3 * * *", "At 03:00, every day"],
])("%s is put into words", async (cron, description) => {
  expect(await tidy(cron)).toMatchObject({ description });
});

test.each([
  [" ", "UTC", /is empty/],
  ["0 9 * *", "UTC", /has 5 fields, and “0 9 \* \*” has 4/],
  ["0 0 9 * * *", "UTC", /has 6/],
  ["61 * * * *", "UTC", /Invalid value for minute: 61\. Write the minute/],
  ["*/0 * * * *", "UTC", /is not a cron expression/],
  ["0 9:30 * * *", "UTC", /has no “:”/],
  ["0 0 30 2 *", "UTC", /never comes round/],
  ["0 9 * * *", "Europe/Atlantis", /“Europe\/Atlantis” is not a time zone/],
  ["0 9 * * *", "IST", /is not a time zone/],
  ["0 9 * * *", "+01:00", /is not a time zone/],
])("%j in %j is refused", async (cron, timeZone, message) => {
  await expect(tidy(cron, timeZone)).rejects.toMatchObject({
    code: "invalid",
    message: expect.stringMatching(message),
  });
});

describe("in Berlin, where 02:00 to 03:00 is skipped on 25 March 2040 and repeated on 28 October", () => {
  test.each([
    ["30 2 * * *", "03-24T12:00", ["03-25T01:00", "03-26T00:30"]],
    ["30 2,14 * * *", "03-24T23:00", ["03-25T01:00", "03-25T12:30"]],
    ["30 * * * *", "03-25T00:00", ["03-25T00:30", "03-25T01:30"]],
    ["30 2 * * *", "10-27T12:00", ["10-28T00:30", "10-29T01:30"]],
    ["30 2 * * *", "10-28T01:10", ["10-29T01:30", "10-30T01:30"]],
    ["30 * * * *", "10-28T00:00", ["10-28T00:30", "10-28T01:30"]],
  ])("%s after %s UTC is due at %j", async (cron, after, due) => {
    const times = await timesAfter({ cron, timeZone: "Europe/Berlin" }, new Date(`2040-${after}Z`), 2);
    expect(times).toEqual(due.map((time) => new Date(`2040-${time}Z`)));
  });
});
