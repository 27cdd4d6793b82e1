import { pino } from "pino";
import { readConfig } from "../../src/config.ts";
import { loadSecrets } from "../../src/secrets.ts";
import { createServices } from "../../src/services.ts";

/** An installation's services in this process, as one more web node would have them. */
export async function servicesOf(env, connection) {
  const config = readConfig(env);
  return createServices({ config, connection, logger: pino({ level: "silent" }), secrets: await loadSecrets(config) });
}
