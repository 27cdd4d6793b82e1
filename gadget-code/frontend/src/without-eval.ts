import { config } from "zod";

// Otherwise zod probes for `eval` as each schema is made, which the content security policy reports as a violation.
config({ jitless: true });
