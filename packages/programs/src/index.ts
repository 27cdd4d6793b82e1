export * from "./conda.ts";
export * from "./locations.ts";
