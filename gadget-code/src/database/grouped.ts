import { setTimeout as sleep } from "node:timers/promises";

interface IWaiting<Input, Output> {
  input: Input;
  resolve: (output: Output) => void;
  reject: (error: unknown) => void;
}

const GROUP_SIZE = 500;
/** After a group this large, the next trip waits a little. Trips at every chance would take all of a busy node's time. */
const CROWD = 8;
const CROWD_GAP_MS = 12;

/**
 * Lets callers share trips to the database. A lone call goes at once, and those that come while a trip is under way
 * share the next. None joins a trip that has begun, so an answer is never older than its question.
 *
 * `trip` answers in the order of its inputs. If it fails, they all do.
 */
export function grouped<Input, Output>(
  trip: (inputs: Input[]) => Promise<Output[]>,
): (input: Input) => Promise<Output> {
  const waiting: IWaiting<Input, Output>[] = [];
  let isUnderWay = false;

  async function drain(): Promise<void> {
    isUnderWay = true;
    while (waiting.length > 0) {
      const group = waiting.splice(0, GROUP_SIZE);
      const gap = group.length >= CROWD && group.length < GROUP_SIZE && sleep(CROWD_GAP_MS);
      try {
        const outputs = await trip(group.map(({ input }) => input));
        for (const [index, { resolve }] of group.entries()) resolve(outputs[index] as Output);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
      if (gap) await gap;
    }
    isUnderWay = false;
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      if (!isUnderWay) void drain();
    });
}
