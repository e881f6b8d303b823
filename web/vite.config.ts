import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { precompress } from './precompress.ts';

export default defineConfig({
  plugins: [react(), precompress()],
  build: {
    outDir: '../dist/public',
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  // Only a worker that is a module can load one language of several.
  worker: { format: 'es' },
  server: { proxy: { '^/(v1/|oauth/|.well-known/|docs|openapi.json)': 'http://127.0.0.1:3000' } },
});
