import { type Plugin, runnerImport } from "vite";

type RouteTable = Record<string, Record<string, unknown>>;

/** The IDE's client reads only whether a route has a body and a response, so their schemas stay out of its script. */
export function leanRoutes(): Plugin {
  return {
    name: "lean-routes",
    apply: "build",
    load: {
      filter: { id: /\/packages\/api\/src\/routes\.ts$/ },
      async handler(path) {
        const { module } = await runnerImport<{ API_PREFIX: string; routes: RouteTable }>(path);
        const lean = Object.entries(module.routes).map(([name, { method, path, body, response, isFile, isUpload }]) => [
          name,
          { method, path, body: body && true, response: response && true, isFile, isUpload },
        ]);
        return `export const API_PREFIX = ${JSON.stringify(module.API_PREFIX)};
          export const routes = ${JSON.stringify(Object.fromEntries(lean))};`;
      },
    },
  };
}
