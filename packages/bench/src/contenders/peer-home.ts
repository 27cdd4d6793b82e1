import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createRepository, type Files, type IScriptedModel, startScriptedModel } from "@gadget/testkit";

export interface IPeerHome {
  model: IScriptedModel;
  repository: string;
  env: NodeJS.ProcessEnv;
  writeSettings(path: string, settings: object): Promise<void>;
  readFile(path: string): Promise<string>;
  remove(): Promise<void>;
}

/** A scratch home folder and repository, so that a peer sees none of the user's settings or keys. */
export async function createPeerHome(files: Files, programFolders: string[]): Promise<IPeerHome> {
  const home = await realpath(await mkdtemp(join(tmpdir(), "gadget-peer-")));
  const repository = join(home, "repository");
  const [model] = await Promise.all([startScriptedModel(), createRepository(repository, files)]);
  return {
    model,
    repository,
    env: { HOME: home, PATH: [...programFolders, process.env.PATH].join(":") },
    async writeSettings(path, settings) {
      await mkdir(dirname(join(home, path)), { recursive: true });
      await writeFile(join(home, path), JSON.stringify(settings));
    },
    readFile: (path) => readFile(join(repository, path), "utf8"),
    async remove() {
      await model.close();
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
