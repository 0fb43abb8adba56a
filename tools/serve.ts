import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { Stop } from './stop.ts';

const USUAL_PORT = 4173;

/** Serves a folder on loopback alone. Unless PORT is set, a busy port gives way to a free one. */
export async function serve(folder: string): Promise<void> {
  const server = createServer(sirv(folder, { dev: true }));
  const listen = (port: number) => once(server.listen(port, '127.0.0.1'), 'listening');
  const asked = process.env.PORT;
  try {
    await listen(Number(asked ?? USUAL_PORT));
  } catch (error) {
    if (asked !== undefined) throw new Stop(`Cannot serve on PORT=${asked}: ${(error as Error).message}`);
    await listen(0);
  }
  console.log(`\nLikelihood Lab is at http://127.0.0.1:${(server.address() as AddressInfo).port}/  (Ctrl+C stops it)`);
}
