import { Drones } from "../drones/drones.ts";
import { cliCommand } from "../invocation.ts";
import { type IOutputOptions, printJson, printLine, printTable } from "./output.ts";
import { withServices } from "./services.ts";

export function listDrones({ json }: IOutputOptions): Promise<void> {
  return withServices(async ({ accounts, connection }) => {
    const emails = new Map((await accounts.listUsers()).map((user) => [user._id, user.email]));
    const all = await new Drones(connection).listAll();
    const drones = all.map((drone) => ({ ...drone, email: emails.get(drone.owner._id) ?? "" }));
    if (json) return printJson(drones);
    if (!drones.length) {
      return printLine(`No drones yet. Get a token for one with: ${cliCommand()} drone token EMAIL`);
    }
    printTable(drones, {
      NAME: (drone) => drone.name,
      USER: (drone) => drone.email,
      STATUS: (drone) => drone.status,
      SLOTS: (drone) => `${drone.usedSlots}/${drone.slots}`,
      HOST: (drone) => drone.hostname,
      VERSION: (drone) => drone.version,
      "LAST SEEN": (drone) => drone.lastSeenAt.replace(/\.\d+/, ""),
    });
  });
}
