import { z } from "zod";
import { PATH_PREFIX } from "./path-prefix.ts";

/** Under one of these, a request from which a proxy has stripped the prefix would lose it twice. */
const OWN_PATHS = /^\/(api|assets|drone|healthz|join|metrics|relay|socket\.io)(\/|$)/;
const URL_RULE = "must look like https://gadget.example.com or https://example.com/tools/ide";
const HOSTS_RULE = "must be names with commas between them, such as gadget.example.com,gadget";

export const publicUrlSchema = z
  .url({ protocol: /^https?$/, error: URL_RULE })
  .transform((typed) => new URL(typed))
  .refine((url) => !url.username && !url.search && !url.hash && PATH_PREFIX.test(pathOf(url)), URL_RULE)
  .refine((url) => !OWN_PATHS.test(url.pathname), "starts with a path that the service uses itself. Choose another")
  .transform((url) => `${url.origin}${pathOf(url)}`);

export const allowedHostsSchema = z
  .string()
  .transform((typed) =>
    typed
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(hostnameOf),
  )
  .refine((names) => names.every((name) => /^\w[\w.-]*$|^\[/.test(name)), HOSTS_RULE);

function pathOf({ pathname }: URL): string {
  return pathname.replace(/\/+$/, "");
}

/** People paste a name with its port, or a whole URL. */
function hostnameOf(typed: string): string {
  return URL.parse(typed.includes("://") ? typed : `http://${typed}`)?.hostname ?? "";
}
