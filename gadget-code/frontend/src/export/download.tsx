import { type ExportFormat, errorOfAnswer, GadgetError, hasCode, messageOf, routes, urlOf } from "@gadget/api";
import { toast } from "sonner";
import { BASE_PATH } from "../service/addresses.ts";
import { saveFile } from "../service/save-file.ts";
import { Button, Spinner } from "../ui/button.tsx";

/** A quicker export shows no sign of waiting. */
const PATIENCE_MS = 400;

/** Fetched first, since a plain link would not show why it failed. */
export async function download(sessionId: string, format: ExportFormat, withoutFiles = false): Promise<void> {
  const id = `export ${sessionId} ${format}`;
  const waiting = setTimeout(() => toast("Exporting…", { id, icon: <Spinner />, duration: Infinity }), PATIENCE_MS);
  try {
    const url = urlOf(BASE_PATH, routes.exportChatSession, { id: sessionId, query: { format, withoutFiles } });
    const response = await fetch(url).catch(asBroken);
    if (!response.ok) throw errorOfAnswer(response.status, await response.json().catch(() => undefined));
    const [, name = ""] = /filename="?([^";]+)/.exec(response.headers.get("content-disposition") ?? "") ?? [];
    saveFile(name, await response.blob().catch(asBroken));
  } catch (error) {
    const action = hasCode(error, "too_large") && !withoutFiles && (
      <Button size="small" onClick={() => download(sessionId, format, true)}>
        Without files
      </Button>
    );
    toast.error(messageOf(error), { action });
  } finally {
    clearTimeout(waiting);
    toast.dismiss(id);
  }
}

function asBroken(cause: unknown): never {
  throw new GadgetError("unavailable", "The export did not arrive. Check the connection, and try again.", { cause });
}
