import type { Approvals } from "../../approvals/approvals.ts";
import type { AuditLog } from "../../audit/audit-log.ts";
import type { Providers } from "../../providers/providers.ts";
import type { Submissions } from "../../turns/submissions.ts";
import type { TurnStopper } from "../../turns/turn-stopper.ts";
import type { IDeliveryParts } from "../delivery/parts.ts";

export interface IThreadParts extends IDeliveryParts {
  providers: Providers;
  submissions: Submissions;
  stopper: TurnStopper;
  approvals: Approvals;
  audit: AuditLog;
}
