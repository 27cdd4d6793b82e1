// Prints a sample of the present database format. Run it once for each new format, and never change an earlier sample:
//   npx tsx gadget-code/tests/samples/record.ts > gadget-code/tests/samples/database-N.json
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { call, DONE, PASSWORD, startStack } from "@gadget/testkit";
import { mongo } from "mongoose";
import { pino } from "pino";
import { readConfig } from "../../src/config.ts";
import { openDatabase } from "../../src/database/database.ts";

const secret = "the secret of the stored samples";
const stack = await startStack({ env: { GADGET_SECRET: secret } });
const { api, bench } = stack;
const session = await bench.addSession(await api.createProject({ body: { name: "Sample" } }), { name: "Kept" });
const commit = "echo kept > kept.txt; git add kept.txt; git commit -qm Keep; echo draft > draft.txt";
await bench.run(session, [{ think: "Commit one.", ...call("shell", { command: commit }) }, { say: "Kept ✓" }]);
const undone = await bench.run(session, [call("write", { path: "undone.txt", content: "undone" }), DONE]);
await api.undoTurn({ id: undone.id });
await stack.drone.stop();
await api.createTurn({ id: session._id, body: { prompt: "Still waiting." } });

const database = await openDatabase(readConfig(stack.env), { onProgress() {}, logger: pino() });
await database.connection.collection("drones").updateMany({}, { $set: { hostname: "sample" } });
const collections = {};
for (const collection of await database.connection.db.collections()) {
  collections[collection.collectionName] = await collection.find().toArray();
}
const droneIdentity = await readFile(join(stack.drone.folder, ".gadget", "drone.json"), "utf8");
const credentials = {
  secret,
  email: stack.user.email,
  password: PASSWORD,
  droneToken: stack.droneToken,
  droneIdentity,
};
console.log(mongo.BSON.EJSON.stringify({ credentials, collections }, undefined, 1));
await database.close();
await stack.close();
