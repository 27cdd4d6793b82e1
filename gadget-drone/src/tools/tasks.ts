import { taskSchema } from "@gadget/api";
import { z } from "zod";
import type { ITool } from "./tool.ts";

const parameters = z.object({
  tasks: z.array(taskSchema.extend({ text: z.string().trim().min(1, "must not be empty").max(200) })).max(30),
});

export const tasksTool: ITool<typeof parameters> = {
  name: "tasks",
  description:
    "Show the user your task list, for work of three steps or more. Send the whole list whenever it changes.",
  parameters,
  effect: "none",
  async run({ tasks }) {
    const done = tasks.filter(({ status }) => status === "done").length;
    return { ok: true, response: `${done} of ${tasks.length} done.`, details: { kind: "tasks", tasks } };
  },
};
