// Other people's pages, served from an origin of their own.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base } from './fixtures.ts';

export const test = base.extend({
  /** Serves some markup and goes there. In it, SITE stands for the address of dist/, which sends no CORS headers. */
  host: async ({ page, site }, use) => {
    let respond = (response) => response.end();
    const server = createServer((request, response) =>
      request.url === '/' ? respond(response) : response.writeHead(204).end(),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use((markup, headers = {}) => {
      respond = (response) =>
        response
          .writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers })
          .end(`<!doctype html>${markup.replaceAll('SITE/', site)}`);
      return page.goto(`http://127.0.0.1:${server.address().port}/`);
    });
    server.close();
  },
});
