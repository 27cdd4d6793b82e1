// The chat session's page is in the first script. These are fetched when they are opened, or when the IDE is idle.
import { onDemand } from "../on-demand/on-demand.tsx";

export const PAGES = {
  Home: onDemand(async () => (await import("./home.tsx")).Home),
  ProjectManager: onDemand(async () => (await import("./project-manager.tsx")).ProjectManager),
  Race: onDemand(async () => (await import("../races/race-page.tsx")).RacePage),
  Settings: onDemand(async () => (await import("./settings.tsx")).Settings),
  Usage: onDemand(async () => (await import("./usage.tsx")).Usage),
  SignIn: onDemand(async () => (await import("./sign-in.tsx")).SignIn),
  Setup: onDemand(async () => (await import("./setup.tsx")).Setup),
};
