import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Every page waits for the script and style sheet that index.html names, so the service need not compress them. */
export function precompress(): Plugin {
  return {
    name: "precompress",
    apply: "build",
    async writeBundle({ dir }, bundle) {
      const page = await this.fs.readFile(`${dir}/index.html`, { encoding: "utf8" });
      for (const name of Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name) && page.includes(name))) {
        const bytes = await this.fs.readFile(`${dir}/${name}`);
        await this.fs.writeFile(`${dir}/${name}.br`, brotliCompressSync(bytes));
        await this.fs.writeFile(`${dir}/${name}.gzip`, gzipSync(bytes, { level: 9 }));
      }
    },
  };
}
