import { join } from "node:path";
import { GadgetError, messageOf } from "@gadget/api";
import { findOnPath, installFromConda, programCacheDir } from "@gadget/programs";

const CONDA_SPEC = "mongodb=8.0";
const DOWNLOAD_VERSION = "8.0.4";

export async function findMongod(onProgress: (message: string) => void): Promise<string> {
  try {
    return (
      (await findOnPath("mongod")) ??
      (await installFromConda({ spec: CONDA_SPEC, program: "mongod", onProgress })) ??
      (await download())
    );
  } catch (cause) {
    throw new GadgetError(
      "unavailable",
      `MongoDB could not be installed (${messageOf(cause)}). ` +
        "Check the network and try again, put mongod on PATH, or set GADGET_MONGODB_URL.",
      { cause },
    );
  }
}

async function download(): Promise<string> {
  const { MongoBinary } = await import("mongodb-memory-server-core/lib/util/MongoBinary.js");
  return MongoBinary.getPath({
    version: DOWNLOAD_VERSION,
    downloadDir: join(programCacheDir(), "mongodb"),
    checkMD5: true,
  });
}
