import type { Socket } from "socket.io";

/** Beyond what the network and the write under way hold. */
const BACKLOG_CHARACTERS = 4_000_000;

/** What a client does not read would pile up in memory. It loses nothing: it connects again, and fetches from its cursor. */
export function dropWhenFarBehind(socket: Pick<Socket, "conn" | "once">): void {
  const { conn } = socket;
  let backlog = 0;
  const count = ({ data }: { data?: { length: number } }): void => {
    if (backlog > BACKLOG_CHARACTERS) conn.close(true);
    backlog += data?.length ?? 0;
  };
  const clear = (): void => {
    backlog = 0;
  };
  conn.on("packetCreate", count).on("flush", clear);
  socket.once("disconnect", () => conn.off("packetCreate", count).off("flush", clear));
}
