// What a preview's host says in the app's place.
import type { ServerResponse } from "node:http";
import escapeHtml from "escape-html";
import { framingPolicy } from "./headers.ts";
import type { IPassRecord } from "./pass-model.ts";

export interface IPage {
  status: number;
  title: string;
  text: string;
  /** For a link that goes on to the app. */
  continueTo?: string;
}

const STYLE = `
:root { color-scheme: light dark; font: 13px/1.55 Inter, system-ui, sans-serif; text-align: center }
body { display: grid; place-content: center; min-height: 100vh; margin: 0 24px; overflow-wrap: anywhere }
html { background: light-dark(#fff, #111216); color: light-dark(#1a1c23, #e6e7eb) }
h1 { font: inherit; font-weight: 600; margin: 0 }
p { max-width: 27em; margin: 4px 0; color: light-dark(#6b6f7d, #838794); text-wrap: balance }
a { color: light-dark(#2b50cc, #8aa5ff) }`;

/** Without a pass there is no IDE to name as its framer, and the page then has nothing to read or click. */
export function sendPage(response: ServerResponse, page: IPage, pass: IPassRecord | undefined): void {
  const { status, title, text, continueTo } = page;
  const link = continueTo ? `<p><a href="${escapeHtml(continueTo)}">Continue</a></p>` : "";
  response.writeHead(status, {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": `default-src 'none'; style-src 'unsafe-inline'; ${pass ? framingPolicy(pass) : ""}`,
    "cache-control": "no-store",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
  });
  response.end(
    `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Preview</title>` +
      `<style>${STYLE}</style><main><h1>${escapeHtml(title)}</h1><p>${escapeHtml(text)}</p>${link}</main></html>`,
  );
}
