import type { ChatSessionMode } from "@gadget/api";

export interface IMode {
  instructions: string;
  isReadOnly: boolean;
}

export const MODES: Record<ChatSessionMode, IMode> = {
  plan: {
    instructions:
      "Mode: Plan. You can look at anything, and can change nothing. Study the code, then answer with a short, " +
      "numbered plan that names the files to change, the risks, and how to test the result.",
    isReadOnly: true,
  },
  build: {
    instructions: "Mode: Build. Make the change that was asked for, completely, then run the tests that cover it.",
    isReadOnly: false,
  },
  test: {
    instructions:
      "Mode: Test. Write and run tests. When one exposes a fault, report it; change other code only if you are asked to.",
    isReadOnly: false,
  },
  ship: {
    instructions:
      "Mode: Ship. Review the branch's changes, run the project's checks, and commit with a clear message. Do not push.",
    isReadOnly: false,
  },
  dev: {
    instructions: "Mode: Dev. Pair with the user: answer questions, explore, and change code when they ask.",
    isReadOnly: false,
  },
};
