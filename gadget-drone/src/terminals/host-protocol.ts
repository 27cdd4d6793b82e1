// What the drone and a terminal's host program agree on. The host is bundled apart, and loads no schema.
import type { TERMINAL_LIMITS, ViewerMessage } from "@gadget/api";

export type IHostSettings = typeof TERMINAL_LIMITS;
export type HostMessage = ViewerMessage | { type: "attach" } | { type: "detach" };

export const NEWS = { ready: "ready", active: "active" };
/** Stands in a viewer's place before each line of the screen that an exited shell leaves. */
export const LAST_SCREEN = "last";
/** Before the names of variables that are meant for the shell, and would change how the host's own Node runs. */
export const SET_ASIDE = "FOR_SHELL_";
