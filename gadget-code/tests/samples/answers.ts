// What the API says of a sample's first project and its owner. A sample keeps the answers of the release that wrote it.
// Whatever expires, or depends on the day or on who is online, is left out.
import { createHash } from "node:crypto";
import { Workbench } from "@gadget/testkit";

const LONGEST_TEXT = 300;
const itemsOf = async (list) => (await list).items;
const textOf = async (bytes) => Buffer.from(await bytes).toString();
const each = async (list, read) => Promise.all((await list).map(read));

export async function answersOf(api, { projectId: id, days }) {
  const sessionsThatAre = (status) => itemsOf(api.listChatSessions({ query: { projectId: id, status } }));
  const usage = await api.getUsage({ query: days });
  const answers = {
    project: await api.getProject({ id }),
    providers: await each(itemsOf(api.listProviders()), ({ baseUrl: _url, ...provider }) => provider),
    drones: await each(itemsOf(api.listDrones()), ({ _id, name, slots }) => ({ _id, name, slots })),
    tokens: await each(itemsOf(api.listTokens()), ({ lastUsedAt: _at, ...token }) => token),
    channels: await each(itemsOf(api.listChannels()), ({ _id, kind, name, links }) => ({ _id, kind, name, links })),
    facts: [await api.listUserFacts(), await api.listProjectFacts({ id })],
    documents: await each(itemsOf(api.listDocuments({ id })), async (document) => ({
      document,
      original: await textOf(api.downloadDocument({ id, query: { name: document.name } })),
    })),
    races: await each(itemsOf(api.listRaces({ id })), ({ _id }) => api.getRace({ id: _id })),
    scoreboard: await api.getScoreboard({ id }),
    schedules: await each(itemsOf(api.listSchedules({ id })), async (schedule) => ({
      schedule,
      runs: await api.listScheduleRuns({ id: schedule._id }),
    })),
    usage: { share: usage.projects.find((share) => share.id === id), budget: usage.standing.budget },
    inbox: (await itemsOf(api.listInbox())).filter(({ project }) => project === id),
    active: await each(sessionsThatAre("active"), (session) => chatOf(api, session)),
    archived: await each(sessionsThatAre("archived"), (session) => chatOf(api, session)),
  };
  const shorten = (text) => (text.length > LONGEST_TEXT ? createHash("sha256").update(text).digest("hex") : text);
  return JSON.parse(JSON.stringify(answers).replace(/http:\/\/127\.0\.0\.1:\d+/g, ""), (_key, value) =>
    typeof value === "string" ? shorten(value) : value,
  );
}

async function chatOf(api, session) {
  const id = session._id;
  const notes = await itemsOf(api.listSessionNotes({ id }));
  return {
    session,
    notes: notes.filter(({ text }) => !text.includes("restored from a backup")),
    tree: await api.getSessionTree({ id }),
    turns: await each(itemsOf(api.listTurns({ id })), async ({ _id, attachments }) => ({
      turn: await api.getTurn({ id: _id }),
      events: await new Workbench(api).events(_id),
      attachments: await each(attachments, ({ hash }) => textOf(api.readAttachment({ id, query: { hash } }))),
    })),
  };
}
