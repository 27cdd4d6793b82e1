import {
  checkoutNewsSchema,
  DRONE_PROTOCOL_VERSION,
  droneHelloSchema,
  eventBatchSchema,
  GadgetError,
  heartbeatSchema,
  holdingsSchema,
  modelOfferSchema,
  parseInput,
  streamFrameSchema,
  turnFailureSchema,
} from "@gadget/api";
import type { Connection } from "mongoose";
import type { Logger } from "pino";
import type { Socket } from "socket.io";
import type { Accounts } from "../accounts/accounts.ts";
import type { Checkouts } from "../checkouts/checkouts.ts";
import type { OutsideEdits } from "../checkouts/outside-edits.ts";
import type { Dispatcher } from "../dispatch/dispatcher.ts";
import type { DroneStreams } from "../drones/drone-streams.ts";
import type { Drones, IDroneConnection } from "../drones/drones.ts";
import { reviewHoldings } from "../housekeeping/holdings.ts";
import type { DroneProviders } from "../providers/drone-providers.ts";
import type { TurnWriter } from "../turns/turn-writer.ts";
import { VERSION } from "../version.ts";
import { answer, refusalOf } from "./answer.ts";
import { rooms, type Signals } from "./signals.ts";

export interface IDroneSocketParts {
  connection: Connection;
  accounts: Accounts;
  drones: Drones;
  droneProviders: DroneProviders;
  dispatcher: Dispatcher;
  writer: TurnWriter;
  checkouts: Checkouts;
  outsideEdits: OutsideEdits;
  streams: DroneStreams;
  signals: Signals;
  logger: Logger;
}

export function serveDrones({
  connection,
  accounts,
  drones,
  droneProviders,
  dispatcher,
  writer,
  checkouts,
  outsideEdits,
  streams,
  signals,
  logger,
}: IDroneSocketParts): void {
  async function admit({ id, handshake }: Pick<Socket, "id" | "handshake">): Promise<IDroneConnection> {
    refuseOtherProtocol(handshake.auth.protocol);
    const hello = parseInput(droneHelloSchema, handshake.auth);
    const user = await accounts.authenticateDrone(hello.token);
    if (!user) {
      throw new GadgetError(
        "unauthenticated",
        "The service does not accept this GADGET_DRONE_TOKEN. Get a new one from “Add a drone” in the IDE.",
      );
    }
    return { droneId: await drones.register(user._id, hello), userId: user._id, socketId: id, hello };
  }

  signals.drones.use((socket, next) => {
    admit(socket).then(
      (link) => {
        socket.data.link = link;
        next();
      },
      (error) => next(refusalOf(error, logger)),
    );
  });

  signals.drones.on("connection", (socket) => {
    const link: IDroneConnection = socket.data.link;
    void socket.join([rooms.drone(link.droneId), rooms.user(link.userId)]);

    socket.once(
      "disconnect",
      accounts.whenRevoked(link.hello.token, () => socket.conn.close()),
    );

    const attendance = dispatcher.attend(link, (order) => socket.emit("processWorkOrder", order));
    socket.on("heartbeat", answer(logger, heartbeatSchema, attendance.answerHeartbeat));
    socket.on(
      "appendEvents",
      answer(logger, eventBatchSchema, (batch) => writer.append(link, batch)),
    );
    socket.on(
      "failTurn",
      answer(logger, turnFailureSchema, (failure) => writer.fail(link, failure)),
    );
    socket.on(
      "reportHoldings",
      answer(logger, holdingsSchema, (holdings) => reviewHoldings(connection, link.droneId, holdings)),
    );
    socket.on(
      "offerModels",
      answer(logger, modelOfferSchema, async (offer) => {
        const drone = (await droneProviders.record(link, offer)) && (await drones.find(link.droneId));
        if (drone) signals.dronesChanged(drone, "providers");
        return { ok: true };
      }),
    );
    socket.on(
      "checkoutChanged",
      answer(logger, checkoutNewsSchema, async (news) => {
        await checkouts.passOn(link.droneId, news);
        return { ok: true };
      }),
    );
    socket.on(
      "requestSave",
      answer(logger, checkoutNewsSchema, async (news) => {
        await outsideEdits.save(link.droneId, news);
        return { ok: true };
      }),
    );
    socket.on(
      "streamFrame",
      answer(logger, streamFrameSchema, async (frame) => streams.receive(socket.id, frame)),
    );
    socket.once("disconnect", () => {
      attendance.leave();
      streams.loseSocket(socket.id);
      drones.markDisconnected(link).then(
        (drone) => drone && signals.dronesChanged(drone),
        (error) => logger.debug(error, "Could not mark a drone offline; its silence will"),
      );
    });
  });
}

function refuseOtherProtocol(protocol: unknown): void {
  if (protocol === DRONE_PROTOCOL_VERSION) return;
  const older = typeof protocol === "number" && protocol > DRONE_PROTOCOL_VERSION ? "service" : "drone";
  throw new GadgetError(
    "incompatible",
    `The drone speaks protocol ${String(protocol).slice(0, 20)}, and the service (version ${VERSION}) speaks ` +
      `${DRONE_PROTOCOL_VERSION}. Upgrade the ${older}.`,
  );
}
