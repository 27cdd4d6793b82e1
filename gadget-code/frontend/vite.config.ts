import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

// The Host header is passed on unchanged, because the service compares it with Origin.
const service = { target: "http://127.0.0.1:3080", changeOrigin: false };

export default defineConfig({
  base: "./",
  plugins: [react(), tailwindcss()],
  worker: { format: "es" },
  build: {
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } } },
  },
  server: {
    port: 5174,
    strictPort: true,
    proxy: { "/api": service, "/healthz": service, "/socket.io": { ...service, ws: true } },
  },
});
