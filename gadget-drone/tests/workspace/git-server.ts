import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";

/** Serves the repositories in a folder on loopback, through git's own smart HTTP. */
export async function startGitServer(onFinished, folder) {
  const remote = { url: "", listings: 0, intercept: undefined };
  const server = createServer((request, response) => {
    if (remote.intercept?.(request, response)) return;
    const { pathname, search } = new URL(request.url, "http://localhost");
    if (pathname.endsWith("/info/refs")) remote.listings++;
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: folder,
      GIT_HTTP_EXPORT_ALL: "1",
      REMOTE_USER: "anyone",
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      GIT_PROTOCOL: request.headers["git-protocol"],
    };
    const backend = spawn("git", ["http-backend"], { env });
    const chunks = [];
    request.pipe(backend.stdin.on("error", () => {}));
    backend.stdout.on("data", (chunk) => chunks.push(chunk));
    backend.on("close", () => {
      const reply = Buffer.concat(chunks);
      const headers = reply.subarray(0, reply.indexOf("\r\n\r\n")).toString();
      const type = /^Content-Type: (.*)$/m.exec(headers)?.[1] ?? "text/plain";
      response.writeHead(Number(/^Status: (\d+)/m.exec(headers)?.[1] ?? 200), { "Content-Type": type });
      response.end(reply.subarray(headers.length + 4));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  remote.url = `http://127.0.0.1:${server.address().port}`;
  return remote;
}
