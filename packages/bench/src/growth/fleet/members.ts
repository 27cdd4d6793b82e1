import { type ApiClient, createApiClient } from "@gadget/api";
import { PASSWORD, type Stack, Workbench } from "@gadget/testkit";
import { withDatabase } from "../database.ts";
import { upTo } from "../samples.ts";

export interface IMember {
  token: string;
  api: ApiClient;
  bench: Workbench;
}

/** Copies of one user, since the command that adds one takes a second to start. Each signs in as usual. */
export async function addMembers(stack: Stack, count: number): Promise<IMember[]> {
  const { email: original } = await stack.addUser("member@example.com");
  const emails = upTo(count).map((index) => `member-${index}@example.com`);
  await withDatabase(stack, async (database) => {
    const users = database.collection("users");
    const record = await users.findOne({ email: original });
    await users.insertMany(emails.map((email) => ({ ...record, _id: undefined, email })));
  });
  const members: IMember[] = [];
  for (const email of emails) {
    const connection = { serverUrl: stack.url, fetch };
    const { token } = await createApiClient(connection).signIn({ body: { email, password: PASSWORD } });
    const api = createApiClient({ ...connection, token });
    members.push({ token, api, bench: new Workbench(api, stack.model, stack.provider._id) });
  }
  return members;
}
