import { isRecord } from "../json.ts";

/** References can multiply one another, so a small schema could otherwise grow without bound. */
const MOST_REFERENCES = 100;

/** The schema with its references written out, and `oneOf` as `anyOf`. A reference to itself is left open. */
export function plainSchemaOf(root: Record<string, unknown>): Record<string, unknown> {
  let referencesLeft = MOST_REFERENCES;

  function plain(schema: unknown, open: string[]): unknown {
    if (!isRecord(schema)) return schema;
    const { $ref, $defs: _defs, definitions: _definitions, oneOf, ...rest } = schema;
    if (typeof $ref === "string" && !open.includes($ref) && referencesLeft-- > 0) {
      return plain({ ...targetOf(root, $ref), ...rest }, [...open, $ref]);
    }
    const choices = rest.anyOf ?? oneOf;
    if (Array.isArray(choices)) rest.anyOf = choices.map((choice) => plain(choice, open));
    if (rest.items) rest.items = plain(rest.items, open);
    if (isRecord(rest.properties)) {
      const properties = Object.entries(rest.properties).map(([name, property]) => [name, plain(property, open)]);
      rest.properties = Object.fromEntries(properties);
    }
    return rest;
  }

  return plain(root, ["#"]) as Record<string, unknown>;
}

function targetOf(root: unknown, reference: string): object {
  const [, ...path] = reference.split("/");
  const target = path.reduce((parent, name) => (isRecord(parent) ? parent[name] : undefined), root);
  return isRecord(target) ? target : {};
}
