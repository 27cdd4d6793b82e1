// Writes a sample of the present backup format. Run it once for each new format, and never change an earlier sample:
//   npx tsx gadget-code/tests/samples/record-backup.ts gadget-code/tests/samples/format-N.backup
import { call, startStack } from "@gadget/testkit";
import { pino } from "pino";
import { readConfig } from "../../src/config.ts";
import { openDatabase } from "../../src/database/database.ts";

const stack = await startStack({ env: { GADGET_SECRET: "the secret of the stored samples" } });
const { api, bench } = stack;
const session = await bench.addSession(await api.createProject({ body: { name: "Sample" } }), { name: "Kept" });
await bench.run(session, [call("write", { path: "kept.txt", content: "kept" }), { say: "Kept ✓" }]);
await stack.drone.stop();

const { connection, close } = await openDatabase(readConfig(stack.env), { onProgress() {}, logger: pino() });
await connection.collection("drones").updateMany({}, { $set: { hostname: "sample" }, $unset: { isolationProblem: 1 } });
await connection.collection("audit").updateMany({ actor: /^cli:/ }, { $set: { actor: "cli:sample" } });
await stack.cli("backup", process.argv[2], "--with-secret");
await close();
await stack.close();
