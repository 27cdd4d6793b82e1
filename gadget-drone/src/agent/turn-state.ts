import { AgentContext, type ITask, type ITurnEvent, type ITurnHistory, type IUsage, modelKey } from "@gadget/api";
import { AgentProgress } from "./agent-progress.ts";

export interface IAgent {
  progress: AgentProgress;
  context: AgentContext;
}

/** What a turn's agents share, from its log alone. */
export class TurnState {
  readonly main: IAgent;
  /** Those whose call has no result yet. */
  readonly subagents = new Map<string, IAgent>();
  readonly spent = { steps: 0, tokens: 0, ms: 0 };
  readonly callIds = new Set<string>();
  readonly steeringIds = new Set<string>();
  /** By `modelKey`. */
  readonly learnedWindows = new Map<string, number>();
  system: string | undefined;
  tasks: ITask[] = [];
  hasFallenBack = false;
  /** Their time is a person's, or is counted with the subagent's own steps. */
  readonly #untimedCalls = new Set<string | undefined>();

  constructor({ earlierMessages, prompt }: Pick<ITurnHistory, "earlierMessages" | "prompt">) {
    this.main = { progress: new AgentProgress(undefined), context: new AgentContext(earlierMessages, prompt) };
  }

  /** Subagents come first, since a parent's call is answered after theirs. */
  get agents(): IAgent[] {
    return [...this.subagents.values(), this.main];
  }

  add(event: ITurnEvent): void {
    this.#addShared(event);
    for (const { progress, context } of this.agents) {
      progress.add(event);
      context.add(event);
    }
  }

  #addShared(event: ITurnEvent): void {
    switch (event.type) {
      case "promptPrepared":
        this.system = event.system;
        break;
      case "steered":
        this.steeringIds.add(event.id);
        break;
      case "subagentStarted": {
        const { agent, prompt } = event;
        this.subagents.set(agent, { progress: new AgentProgress(agent), context: new AgentContext([], prompt, agent) });
        this.#untimedCalls.add(agent);
        break;
      }
      case "approvalRequested":
        if (["question", "host", "fact"].includes(event.request.kind)) this.#untimedCalls.add(event.callId);
        break;
      case "toolCall":
        this.callIds.add(event.callId);
        break;
      case "stepFinished":
        this.spent.steps++;
        this.spent.ms += event.durationMs;
        this.#spend(event.usage ?? { inputTokens: event.context.tokens, outputTokens: 0 });
        break;
      case "compacted":
        if (event.usage) this.#spend(event.usage);
        break;
      case "toolResult":
        if (!this.#untimedCalls.has(event.callId)) this.spent.ms += event.durationMs;
        if (event.details?.kind === "tasks") this.tasks = event.details.tasks;
        this.subagents.delete(event.callId);
        break;
      case "windowLearned":
        this.learnedWindows.set(modelKey(event.model), event.tokens);
        break;
      case "fallbackStarted":
        this.hasFallenBack = true;
        break;
    }
  }

  #spend({ inputTokens, outputTokens }: IUsage): void {
    this.spent.tokens += inputTokens + outputTokens;
  }
}
