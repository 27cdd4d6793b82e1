// Writes a sample of the present export format. Run it once for each new version, and never change an earlier sample:
//   npx tsx gadget-code/tests/samples/record-export.ts gadget-code/tests/samples/chat-session-N.export
import { writeFile } from "node:fs/promises";
import { call, startStack } from "@gadget/testkit";
import { edited, exportOf } from "../support/exports.ts";

const stack = await startStack();
const { api, bench, model } = stack;
const session = await bench.addSession(await api.createProject({ body: { name: "Sample" } }), { name: "Kept" });
const steps = [call("write", { path: "kept.txt", content: "kept" }), { say: "Kept ✓" }];
const { prompt, requests } = model.script(steps, "Keep one.");
const attachments = [
  await api.uploadAttachment({ id: session._id, query: { name: "n.txt" }, bytes: Buffer.from("n") }),
];
await bench.finish({ id: (await api.createTurn({ id: session._id, body: { prompt, attachments } }))._id, requests });
const text = edited(await exportOf(api, session), (records) => {
  // It describes the machine.
  records.find(({ event }) => event?.system).event.system = "A system prompt.";
});
await writeFile(process.argv[2], `${text}\n`);
await stack.close();
