import { fileURLToPath } from 'node:url';

export default {
  root: 'viewer',
  base: './',
  resolve: { alias: { seedpath: fileURLToPath(new URL('dist/index.js', import.meta.url)) } },
  worker: { format: 'es' },
  build: { outDir: '../site', emptyOutDir: true, chunkSizeWarningLimit: 800 },
  preview: { host: '127.0.0.1' },
};
