import type { ChatSessionMode } from "@gadget/api";
import { isTestPath } from "../checks/test-paths.ts";

export interface IMode {
  instructions: string;
  /** Its commands run in a read-only sandbox, and it has no tool that writes. */
  isReadOnly: boolean;
  withheldTools: string[];
  /** Where this is given, a change to any other file asks first, whatever the chat session's approvals. */
  isOwnFile?(path: string): boolean;
}

export const MODES: Record<ChatSessionMode, IMode> = {
  plan: {
    instructions:
      "Mode: Plan. You can look at anything, and can change nothing. Study the code first, and ask when a choice is " +
      "the user's to make. Answer with a short, numbered plan that another agent could follow: the files to change " +
      "and how, the risks, and how to test the result.",
    isReadOnly: true,
    withheldTools: ["action"],
  },
  build: {
    instructions:
      "Mode: Build. Make the change that was asked for, completely and on your own. If the conversation has a plan, " +
      "follow it. Then run the tests that cover the change, and mend what fails.",
    isReadOnly: false,
    withheldTools: [],
  },
  test: {
    instructions:
      "Mode: Test. Write tests in the project's own framework, and run them. Test behaviour, with its edge cases. " +
      "When a test exposes a fault, report it, and do not weaken the test. A change to other code needs approval.",
    isReadOnly: false,
    withheldTools: [],
    isOwnFile: isTestPath,
  },
  ship: {
    instructions:
      "Mode: Ship. Review the branch with git status and git diff, for faults, leftovers and secrets. Run the " +
      "project's checks. If all is well, commit in the style of git log, and answer with a title and description " +
      "for a pull request. Otherwise report what blocks it. An edit needs approval. The user does the push.",
    isReadOnly: false,
    withheldTools: ["fetch", "subagent"],
    isOwnFile: () => false,
  },
  dev: {
    instructions:
      "Mode: Dev. Pair with the user, and let them lead. Answer a question without changing anything. When asked " +
      "for a change, make just that one, and come back to them early.",
    isReadOnly: false,
    withheldTools: [],
  },
};
