// The entry of dist/cli.js, which `npx likelihood-lab` runs.
import { fileURLToPath } from 'node:url';
import { serve } from './serve.ts';

try {
  await serve(fileURLToPath(new URL('.', import.meta.url)));
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
