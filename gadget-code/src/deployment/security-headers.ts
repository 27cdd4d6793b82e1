import type { RequestHandler } from "express";
import helmet from "helmet";
import { type IExposure, LOCAL_DOMAIN } from "./exposure.ts";

const HSTS_SECONDS = 180 * 86_400;

/** Nothing loads from elsewhere, so whatever a model writes can neither run script nor call home. */
const POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  workerSrc: ["'self'"],
  connectSrc: ["'self'"],
  manifestSrc: ["'self'"],
  fontSrc: ["'self'"],
  imgSrc: ["'self'", "data:"],
  // The IDE's menus and toasts add style elements.
  styleSrc: ["'self'", "'unsafe-inline'"],
  baseUri: ["'self'"],
  formAction: ["'self'"],
  // A frame could trick a click on "Allow".
  frameAncestors: ["'none'"],
};

export function securityHeaders(exposure: IExposure): RequestHandler {
  const previewDomains = new Set([LOCAL_DOMAIN, exposure.previewDomain?.name ?? LOCAL_DOMAIN]);
  const frameSrc = [...previewDomains].map((domain) => `*.${domain}:*`);
  const common = {
    contentSecurityPolicy: { useDefaults: false, directives: { ...POLICY, frameSrc } },
    xFrameOptions: { action: "deny" },
    originAgentCluster: false,
  } as const;
  // Over plain HTTP, a browser ignores these two with a warning.
  const plain = helmet({ ...common, strictTransportSecurity: false, crossOriginOpenerPolicy: false });
  const secure = helmet({
    ...common,
    strictTransportSecurity: ownsItsName(exposure) && { maxAge: HSTS_SECONDS, includeSubDomains: false },
  });
  return (request, response, next) => (request.secure ? secure : plain)(request, response, next);
}

/** HSTS binds every port and path of a name, and takes away the way past a certificate warning. */
function ownsItsName({ publicUrl, certificate }: IExposure): boolean {
  return publicUrl !== undefined && publicUrl === `https://${new URL(publicUrl).hostname}` && !certificate?.needsPin;
}
