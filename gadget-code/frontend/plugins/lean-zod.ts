import type { Plugin } from "vite";

/** Every zod schema carries the code that turns it into a JSON Schema, which only the service and the drone do. */
export function leanZod(): Plugin {
  return {
    name: "lean-zod",
    apply: "build",
    transform: {
      filter: { id: /\/zod\/v4\/classic\/schemas\.js$/ },
      handler: (code) =>
        code.replace(/\bprocessors\.\w+Processor(?=\()|\bcreate\w+JSONSchemaMethod(?=\()/g, "(() => {})"),
    },
  };
}
