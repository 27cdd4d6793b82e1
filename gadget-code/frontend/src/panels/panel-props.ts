import type { IChatSession } from "@gadget/api";
import type { SessionReader } from "../turns/session-reader.ts";

export interface IPanelProps {
  session: IChatSession;
  reader: SessionReader;
}
