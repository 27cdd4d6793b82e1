// Every query has nearest passages, nonsense included, so those that are not near enough must be left out. No one number
// will do: unrelated texts score about 0.1 with one model and 0.7 with another. So each model is measured.

const UNRELATED_QUERIES = ["xqzv wplk", "asdfgh", "recipe for plum jam", "penguins in winter", "violin lessons"];
const UNRELATED_PASSAGES = [
  "The build failed because a dependency was missing. I added it and ran the tests again.",
  "export function add(a: number, b: number): number {\n  return a + b;\n}",
  "Please rename the column and write a migration for it.",
  "Use tabs for indentation.",
];
/** How far a hit must be from an unrelated text's score towards a perfect one. */
const MARGIN = 0.3;

type Embed = (texts: string[], purpose: "query" | "passage") => Promise<Int8Array[]>;

/** The cosine that a passage must pass. */
export async function measureFloor(embed: Embed): Promise<number> {
  const queries = await embed(UNRELATED_QUERIES, "query");
  const passages = await embed(UNRELATED_PASSAGES, "passage");
  const cosines = queries.flatMap((a) => passages.map((b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0));
  const unrelated = cosines.reduce((sum, cosine) => sum + cosine) / cosines.length;
  return unrelated + MARGIN * (1 - unrelated);
}

function dot(a: Int8Array, b: Int8Array): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}
