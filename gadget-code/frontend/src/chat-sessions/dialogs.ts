import { overlayOnDemand } from "../on-demand/on-demand.tsx";

export const MoveDialog = overlayOnDemand(async () => (await import("./move-dialog.tsx")).MoveDialog);
export const SettingsDialog = overlayOnDemand(async () => (await import("./settings-dialog.tsx")).SettingsDialog);
