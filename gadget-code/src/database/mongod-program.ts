import { GadgetError, messageOf } from "@gadget/api";
import { findOnPath, installFromConda, installOnce } from "@gadget/programs";

const CONDA_SPEC = "mongodb=8.0";
const DOWNLOAD_VERSION = "8.0.23";

export async function findMongod(onProgress: (message: string) => void): Promise<string> {
  const download = async (prefix: string): Promise<void> =>
    (await import("./mongod-download.ts")).downloadMongod(DOWNLOAD_VERSION, prefix, onProgress);
  try {
    return (
      (await findOnPath("mongod")) ??
      (await installFromConda({ spec: CONDA_SPEC, program: "mongod", onProgress })) ??
      (await installOnce({ folder: `mongodb-${DOWNLOAD_VERSION}`, program: "mongod" }, download, onProgress))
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
