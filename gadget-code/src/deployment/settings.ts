import { domainToASCII } from "node:url";
import { z } from "zod";
import { PATH_PREFIX } from "./path-prefix.ts";

/** Under one of these, a request from which a proxy has stripped the prefix would lose it twice. */
const OWN_PATHS = /^\/(api|assets|drone|healthz|join|metrics|relay|socket\.io)(\/|$)/;
const URL_RULE = "must look like https://gadget.example.com or https://example.com/tools/ide";
const HOSTS_RULE = "must be names with commas between them, such as gadget.example.com,gadget";
const DOMAIN_RULE = "must be a domain whose every name points at this service, such as preview.example.com";

export interface IPreviewDomain {
  name: string;
  /** The IDE's by default. */
  port?: string;
}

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

/** People paste it with its star, or as a URL. */
export const previewDomainSchema = z
  .string()
  .transform((typed) => /^(?:https?:\/\/)?(?:\*?\.)?([^/:@?#]+?)\.?(?::(\d{1,5}))?\/?$/i.exec(typed) ?? [])
  .transform(([, name = "", port]): IPreviewDomain => ({ name: domainToASCII(name), port }))
  .refine(
    ({ name, port }) => /^localhost$|^([a-z\d-]+\.)+[a-z][a-z\d-]*$/.test(name) && Number(port ?? 1) <= 65_535,
    DOMAIN_RULE,
  );

function pathOf({ pathname }: URL): string {
  return pathname.replace(/\/+$/, "");
}

/** People paste a name with its port, or a whole URL. */
function hostnameOf(typed: string): string {
  return URL.parse(typed.includes("://") ? typed : `http://${typed}`)?.hostname ?? "";
}
