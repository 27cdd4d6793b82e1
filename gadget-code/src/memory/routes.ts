import type { IFact, IList } from "@gadget/api";
import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import type { Projects } from "../projects/projects.ts";
import type { IFactRecord } from "./fact-model.ts";
import { draftFact, type Facts } from "./facts.ts";

type Names = "listUserFacts" | "addUserFact" | "listProjectFacts" | "addProjectFact" | "updateFact" | "deleteFact";

export function factRoutes(facts: Facts, projects: Projects): Handlers<Names> {
  const present = async (fact: IFactRecord): Promise<IFact> => (await facts.present([fact]))[0] as IFact;
  const list = async (userId: string, project: string | null): Promise<IList<IFact>> =>
    wholeList(await facts.present(await facts.list(userId, [project])));
  const add = async (userId: string, project: string | null, text: string): Promise<IFact> =>
    present(await facts.add(draftFact(userId, project, text, null)));

  return {
    listUserFacts: ({ user }) => list(user._id, null),
    addUserFact: ({ user, body }) => add(user._id, null, body.text),
    listProjectFacts: async ({ user, id }) => list(user._id, (await projects.own(user._id, id))._id),
    addProjectFact: async ({ user, id, body }) => add(user._id, (await projects.own(user._id, id))._id, body.text),
    updateFact: async ({ user, id, body }) =>
      present(await facts.reword(await facts.own(user._id, id), body.text, null)),
    deleteFact: async ({ user, id }) => facts.delete(await facts.own(user._id, id)),
  };
}
