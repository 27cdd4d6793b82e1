import assert from "node:assert/strict";
import {
  type ApiClient,
  hasCode,
  type IChatSession,
  type IChatTurn,
  type INewChatSession,
  type ITurnEvent,
  isOpenStatus,
} from "@gadget/api";
import { until } from "./processes.ts";
import type { IModelRequest, ScriptStep } from "./scripted-model/script.ts";
import type { IScriptedModel } from "./scripted-model/scripted-model.ts";

export interface ISubmittedTurn {
  id: string;
  requests: IModelRequest[];
}

export interface IEndedTurn extends ISubmittedTurn {
  turn: IChatTurn;
  events: ITurnEvent[];
  /** The tool results that the model last saw. */
  results: string[];
}

type WithId = { _id: string };

/** Drives chat sessions through the public API, with scripted replies. */
export class Workbench {
  constructor(
    private readonly api: ApiClient,
    private readonly model: IScriptedModel,
    private readonly providerId: string,
  ) {}

  addSession(project: WithId, fields: Partial<INewChatSession> = {}): Promise<IChatSession> {
    const defaults = {
      projectId: project._id,
      providerId: this.providerId,
      selectedModel: "scripted",
      mode: "build",
    } as const;
    return this.api.createChatSession({ body: { ...defaults, ...fields } });
  }

  async submit(session: WithId, steps: ScriptStep[]): Promise<ISubmittedTurn> {
    const { prompt, requests } = this.model.script(steps);
    return { id: (await this.api.createTurn({ id: session._id, body: { prompt } }))._id, requests };
  }

  /** Waits for the turn's end, and checks what holds of every turn. */
  async finish(submitted: ISubmittedTurn, status: IChatTurn["status"] = "finished"): Promise<IEndedTurn> {
    const turn = await until("the turn's end", async () => {
      const current = await this.api.getTurn({ id: submitted.id }).catch(ignoreOutage);
      return current && !isOpenStatus(current.status) && current;
    });
    assert.equal(turn.status, status, `The turn ended as ${turn.status}: ${turn.error}`);
    assert.deepEqual(this.model.faults, []);
    const events = await this.events(submitted.id);
    assert.deepEqual(
      events.map(({ seq }) => seq),
      events.map((_, index) => index + 1),
    );
    assert.equal(events.at(-1)?.type, "workOrderComplete");
    return { ...submitted, turn, events, results: submitted.requests.at(-1)?.results ?? [] };
  }

  async run(session: WithId, steps: ScriptStep[], status?: IChatTurn["status"]): Promise<IEndedTurn> {
    return this.finish(await this.submit(session, steps), status);
  }

  async events(turnId: string): Promise<ITurnEvent[]> {
    const events: ITurnEvent[] = [];
    for (;;) {
      const { items, next } = await this.api.listTurnEvents({ id: turnId, query: { after: events.at(-1)?.seq ?? 0 } });
      events.push(...items);
      if (!next) return events;
    }
  }

  /** Waits until the service has stored such an event. */
  event(turnId: string, isWanted: (event: ITurnEvent) => boolean): Promise<ITurnEvent> {
    return until(`an event where ${isWanted}`, async () =>
      (await this.events(turnId).catch(ignoreOutage))?.find(isWanted),
    );
  }

  /** A file in the checkout as text, or undefined when there is none. */
  async file(session: WithId, path: string): Promise<string | undefined> {
    try {
      return Buffer.from(await this.api.readFile({ id: session._id, query: { path } })).toString();
    } catch (error) {
      if (hasCode(error, "not_found")) return undefined;
      throw error;
    }
  }
}

export function ignoreOutage(error: unknown): undefined {
  if (hasCode(error, "unavailable")) return undefined;
  throw error;
}
