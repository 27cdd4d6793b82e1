import { webApi } from "@slack/bolt";
import { ChannelError } from "../../channel.ts";
import { RateLimited, unreachable } from "../failures.ts";

const BAD_TOKEN = /^(invalid_auth|not_authed|account_inactive|token_(revoked|expired)|not_allowed_token_type)$/;
const GONE = /_not_found$|^(not_in_channel|is_archived|cant_update_message|edit_window_closed|restricted_action.*)$/;
const OUTAGE = /^(internal_error|fatal_error|service_unavailable|request_timeout|ratelimited|rate_limited)$/;
/** The client gives any page that is not JSON, such as a proxy's, as the error. */
const ERROR_CODE = /^[a-z_]+$/;

/** Makes a handler for the failures of calls that use `token`. */
export function explain(token: "bot token" | "app-level token" = "bot token"): (error: unknown) => never {
  return (error) => {
    if (error instanceof webApi.WebAPIRateLimitedError) throw new RateLimited("Slack", error.retryAfter * 1000);
    if (error instanceof webApi.WebAPIHTTPError) throw unreachable("Slack", error.statusCode);
    if (!(error instanceof webApi.WebAPIPlatformError))
      throw unreachable("Slack", error instanceof Error && error.cause);
    const { error: code = "", needed = "that this call needs" } = error.data as { error?: string; needed?: string };
    if (!ERROR_CODE.test(code) || OUTAGE.test(code)) throw unreachable("Slack");
    if (BAD_TOKEN.test(code)) {
      throw new ChannelError("auth", `Slack refused the ${token} (${code}). Copy it again from the app's settings.`);
    }
    if (code === "missing_scope") {
      throw new ChannelError("auth", `Slack's ${token} lacks the scope ${needed}. Add it, and reinstall the app.`);
    }
    throw new ChannelError(GONE.test(code) ? "gone" : "refused", `Slack refused the call (${code}).`);
  };
}
