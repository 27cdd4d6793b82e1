// Left to itself, the service keeps a local path's work on one drone, and gives a URL's to whichever asks first.
import { GadgetError, type IDrone } from "@gadget/api";
import type { Service } from "../headless/service.ts";

export class DronePicker {
  /** By drone: the attempts that it has now, which its own count of used slots may not show yet. */
  readonly #given = new Map<string, number>();

  private constructor(
    private readonly service: Service,
    private readonly userId: string | undefined,
  ) {}

  static async create(service: Service): Promise<DronePicker> {
    return new DronePicker(service, (await service.call((api) => api.getAuthStatus())).user?._id);
  }

  /** Lends the least loaded of the user's own drones, or none while they are all offline. */
  async use<Result>(work: (droneId: string | undefined) => Promise<Result>): Promise<Result> {
    const loadOf = ({ _id, usedSlots, slots }: IDrone): number => (usedSlots + (this.#given.get(_id) ?? 0)) / slots;
    const [drone] = (await this.#listFit()).sort((a, b) => loadOf(a) - loadOf(b));
    if (!drone) return work(undefined);
    const count = (change: number): unknown => this.#given.set(drone._id, (this.#given.get(drone._id) ?? 0) + change);
    count(1);
    return work(drone._id).finally(() => count(-1));
  }

  async #listFit(): Promise<IDrone[]> {
    const { items } = await this.service.call((api) => api.listDrones());
    const online = items.filter(({ owner, status }) => owner._id === this.userId && status !== "offline");
    const fit = online.filter(({ isolation }) => isolation !== "none");
    if (fit.length > 0 || online.length === 0) return fit;
    throw new GadgetError(
      "unavailable",
      "None of your drones has a sandbox, so an unattended turn could run no command and no check. " +
        "Install bubblewrap there, or start one with --no-sandbox.",
    );
  }
}
