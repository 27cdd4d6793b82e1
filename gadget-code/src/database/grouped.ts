interface IWaiting<Input, Output> {
  input: Input;
  resolve: (output: Output) => void;
  reject: (error: unknown) => void;
}

const GROUP_SIZE = 500;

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
      try {
        const outputs = await trip(group.map(({ input }) => input));
        for (const [index, { resolve }] of group.entries()) resolve(outputs[index] as Output);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    isUnderWay = false;
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      if (!isUnderWay) void drain();
    });
}
