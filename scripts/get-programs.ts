// Installs the programs that the tests start, so that no test waits for a download. One at a time, as conda locks its cache.
import { findMongod } from "../gadget-code/src/database/mongod-program.ts";
import { findNginx, findNode24, findRedis } from "../gadget-code/tests/support/programs.ts";
import { probeBubblewrap } from "../gadget-drone/src/sandbox/bubblewrap.ts";

await findMongod(console.error);
await probeBubblewrap(console.error);
// The test that needs one of these says what is missing, and the other tests can still run.
for (const find of [findRedis, findNginx, findNode24]) await find().catch(({ message }) => console.error(message));
