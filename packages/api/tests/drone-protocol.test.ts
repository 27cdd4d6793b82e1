import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  DRONE_PROTOCOL_VERSION,
  droneHelloSchema,
  eventBatchSchema,
  heartbeatSchema,
  holdingsSchema,
  workOrderSchema,
} from "../src/index.ts";

const sample = JSON.parse(
  readFileSync(new URL(`samples/drone-protocol-${DRONE_PROTOCOL_VERSION}.json`, import.meta.url), "utf8"),
);

test.each([
  ["hello", droneHelloSchema],
  ["heartbeat", heartbeatSchema],
  ["batch", eventBatchSchema],
  ["holdings", holdingsSchema],
  ["workOrder", workOrderSchema],
])("while the protocol keeps its version, the sample %s is understood whole", (name, schema) => {
  expect(schema.parse(sample[name])).toMatchObject(sample[name]);
});
