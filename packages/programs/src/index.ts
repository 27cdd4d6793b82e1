export * from "./conda.ts";
export { installOnce } from "./install-once.ts";
export * from "./locations.ts";
export * from "./lock.ts";
