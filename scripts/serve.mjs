import { createFileHost } from './file-host.mjs';

const port = Number(process.env.PORT ?? 3000);
const basePath = process.env.NEXT_PUBLIC_BASE_PATH ?? '';

createFileHost(process.env.SAMMET_OUT_DIR ?? 'out', basePath)
  .on('error', (error) => {
    console.error(`Could not serve on port ${port} (${error.message}). Set PORT to another one.`);
    process.exitCode = 1;
  })
  .listen(port, '127.0.0.1', () => {
    console.log(`Sammet is running at http://localhost:${port}${basePath}`);
  });
