import type { Plugin } from "vite";

/** Making a schema takes time as the IDE starts, and the bundler cannot see that one which is never used may go. */
export function pureSchemas(): Plugin {
  return {
    name: "pure-schemas",
    apply: "build",
    transform: {
      filter: { id: /\/packages\/api\/src\// },
      handler(code) {
        const values = this.parse(code)
          .body.map((statement) => (statement.type === "ExportNamedDeclaration" ? statement.declaration : statement))
          .flatMap((statement) => (statement?.type === "VariableDeclaration" ? statement.declarations : []))
          .flatMap(({ id, init }) => (init && id.type === "Identifier" && id.name.endsWith("Schema") ? init : []));
        return values.reduceRight(
          (text, { start, end }) =>
            `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
          code,
        );
      },
    },
  };
}
