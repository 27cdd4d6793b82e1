import { call, DONE } from "@gadget/testkit";

export const shell = (command) => call("shell", { command });
export const PICTURE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

export async function exportOf(api, { _id: id }, format = "json", withoutFiles = false) {
  return Buffer.from(await api.exportChatSession({ id, query: { format, withoutFiles } })).toString();
}

export const importInto = (api, { _id: id }, text) => api.importChatSession({ id, bytes: Buffer.from(text) });

/** The file after `change` has had its records. */
export function edited(text, change) {
  const file = JSON.parse(text);
  change(file.records, file);
  return JSON.stringify(file);
}

/** The records with each id numbered as it first appears, and without what every import adds. */
export function comparable(text) {
  const { records } = JSON.parse(text);
  records[0].notes = records[0].notes.filter(({ kind }) => kind !== "import");
  records[0].baseBranch ??= "main";
  const { files } = records[0];
  for (const { checkpoint } of [files, ...files.left, ...records.flatMap(({ event }) => event ?? [])]) {
    if (checkpoint) checkpoint.branch = "";
  }
  const ids = [];
  const numberOf = (id) => (ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1);
  return JSON.parse(JSON.stringify(records).replace(/(?<=")[0-9a-f]{24}(?=["/])/g, (id) => `id ${numberOf(id)}`));
}

export async function pathOf(api, { _id: id }) {
  return (await api.listTurns({ id })).items.map(({ _id }) => _id).reverse();
}

/**
 * A chat session with all that one can have: a commit, attachments, an oversized event, a summary, an undone turn, pins,
 * and a named branch that is newer than the present one.
 */
export async function addRichSession({ api, bench, model, drone }, project) {
  const session = await bench.addSession(project, { droneId: drone._id, name: "Fix the cart", effort: "low" });
  const id = session._id;
  const send = async (steps, fields) => {
    const { prompt, requests } = model.script(steps, fields.prompt);
    return bench.finish({ id: (await api.createTurn({ id, body: { prompt, ...fields } }))._id, requests });
  };
  const attach = (name, bytes) => api.uploadAttachment({ id, query: { name }, bytes });
  const attachments = [await attach("n.txt", Buffer.from("\uFEFFattached")), await attach("dot.png", PICTURE)];
  await attach("unsent.txt", Buffer.from("never sent"));

  const large = call("write", { path: "large.txt", content: "\uFEFFa line of “text” 🙂\n".repeat(8000) });
  const first = await send([large, shell("git add -A; git commit -qm One"), DONE], { prompt: "Start.", attachments });
  model.script([{ say: "A short summary." }], "<conversation>");
  await bench.finish({ id: (await api.createTurn({ id, body: { prompt: "/compact" } }))._id, requests: [] });
  const steps = [{ think: "Hm.", ...call("write", { path: "kept.txt", content: "kept" }) }, { say: "Kept it." }];
  const kept = await send(steps, { prompt: "Keep one." });
  const undone = await send([call("write", { path: "undone.txt", content: "undone" }), DONE], { prompt: "Add one." });
  await api.undoTurn({ id: undone.id });
  await api.writeFile({ id, query: { path: "mine.txt" }, bytes: Buffer.from("mine") });
  const other = await send([call("write", { path: "other.txt", content: "other" }), DONE], {
    prompt: "Try another way.",
    parent: kept.id,
  });
  await api.nameBranch({ id: other.id, body: { name: "Another way" } });
  await api.switchBranch({ id: undone.id });
  for (const [kind, target] of [
    ["prompt", first.id],
    ["bookmark", other.id],
    ["file", "kept.txt"],
  ]) {
    await api.setMark({ id, body: { kind, target, isSet: true } });
  }
  return { session, attachments };
}
