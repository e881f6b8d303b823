import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { precompress } from './precompress.ts';

const inWeb = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  plugins: [react(), precompress()],
  build: {
    outDir: '../dist/public',
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: {
        index: inWeb('index.html'),
        embed: inWeb('embed/embed.ts'),
        'service-worker': inWeb('service-worker/service-worker.ts'),
      },
      output: {
        // A service worker reaches only the paths below its own, and is known by its name. So is the viewer.
        entryFileNames: ({ name }) => (name === 'index' ? 'assets/[name]-[hash].js' : '[name].js'),
        // Left to itself, the bundler moves what a lazy page shares into a chunk whose styles come before the base ones.
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'], test: (id) => !/web\/(service-worker|embed)\//.test(id) },
          ],
        },
      },
    },
  },
  // Only a worker that is a module can load one language of several.
  worker: { format: 'es' },
  server: {
    proxy: { '^/(v1/|oauth/|embed/|oembed|.well-known/|docs|openapi.json)': 'http://127.0.0.1:3000' },
  },
});
