import type { IRoute } from "./route.ts";

export const previewRoutes = {} as const satisfies Record<string, IRoute>;
