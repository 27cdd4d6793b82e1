import { call } from "@gadget/testkit";
import { isType } from "./shared-stack.ts";

export const WANTS_RIGHT = "echo Looking\ngrep -q right answer.txt";
export const write = (content, path = "answer.txt") => call("write", { path, content });
export const outcomesOf = ({ events }) => events.filter(isType("checkEnded")).map(({ outcome }) => outcome);
export const noticesOf = ({ events }) => events.filter(isType("notice")).map(({ text }) => text);

export async function sessionChecking(stack, checkCommand, { files = undefined, ...fields } = {}) {
  const project = await stack.addProject(files);
  await stack.api.updateProject({ id: project._id, body: { checkCommand } });
  return stack.bench.addSession(project, { droneId: stack.drone._id, ...fields });
}
