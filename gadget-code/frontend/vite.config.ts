import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { leanRoutes } from "./plugins/lean-routes.ts";
import { leanZod } from "./plugins/lean-zod.ts";
import { precompress } from "./plugins/precompress.ts";
import { pureSchemas } from "./plugins/pure-schemas.ts";

// The Host header is passed on unchanged, because the service compares it with Origin.
const service = { target: "http://127.0.0.1:3080", changeOrigin: false };

export default defineConfig({
  base: "./",
  plugins: [react(), tailwindcss(), leanRoutes(), leanZod(), pureSchemas(), precompress()],
  worker: { format: "es" },
  optimizeDeps: { entries: ["index.html", "src/highlighting/worker.ts"] },
  build: {
    // Fonts stay out of the style sheet, so that only the alphabets in use are fetched.
    assetsInlineLimit: 0,
    // What the first page needs is two files, parsed side by side. A browser test bounds their size. The entry stays
    // apart and small, because V8 may parse again the script that is running when React makes its errors at start-up.
    rolldownOptions: {
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: "react", test: /node_modules.(react|react-dom|scheduler)\//, tags: ["$initial"] },
            { name: "first", test: (id) => !/(main.tsx|index.html)$/.test(id), tags: ["$initial"] },
          ],
        },
      },
    },
    chunkSizeWarningLimit: 1000,
  },
  server: {
    port: 5174,
    strictPort: true,
    proxy: { "^/(api|healthz|join|drone/v1|relay)\\b": service, "/socket.io": { ...service, ws: true } },
  },
});
