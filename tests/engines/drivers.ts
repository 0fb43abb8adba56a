// Three browser engines behind one small interface.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { downloads } from './downloads.ts';

const WINDOW = { width: 1280, height: 1050 };

async function underPuppeteer(optionsFor) {
  const { folder, save, remove } = downloads();
  const browser = await puppeteer.launch({ defaultViewport: WINDOW, ...optionsFor(folder) });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    visit: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (code) => page.evaluate(code),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
    save,
    close: () => browser.close().finally(remove),
  };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function webkit() {
  const port = await freePort();
  const { folder, save, remove } = downloads();
  // WebKit takes the folder from the desktop's settings.
  const XDG_CONFIG_HOME = dirname(folder);
  writeFileSync(join(XDG_CONFIG_HOME, 'user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${folder}"\n`);
  // In a group of its own, so that the X server stops with it.
  const server = spawn('xvfb-run', ['-a', '-s', '-screen 0 1400x1200x24', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, XDG_CONFIG_HOME },
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 30_000);
  const driver = await new Builder().usingServer(address).withCapabilities({ browserName: 'MiniBrowser' }).build();
  await driver
    .manage()
    .window()
    .setRect({ ...WINDOW, height: WINDOW.height + 50 });
  await driver.manage().setTimeouts({ script: 120_000 });
  return {
    version: `WebKitGTK/${(await driver.getCapabilities()).getBrowserVersion()}`,
    visit: (page) => driver.get(page),
    reload: () => driver.navigate().refresh(),
    evaluate: (code) => driver.executeScript(`return ${code}`),
    drag: (from, to) =>
      driver
        .actions()
        .move(from)
        .press()
        .move({ ...to, y: from.y })
        .pause(50)
        .move(to)
        .pause(100)
        .release()
        .perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    save,
    close: () =>
      driver
        .quit()
        .finally(() => process.kill(-server.pid))
        .finally(remove),
  };
}

/** Chromium comes first, since the others are compared with it. */
export const ENGINES = {
  chromium: () =>
    underPuppeteer((downloadPath) => ({
      executablePath: process.env.CHROMIUM,
      args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
      downloadBehavior: { policy: 'allow', downloadPath },
    })),
  firefox: () =>
    underPuppeteer((folder) => ({
      browser: 'firefox',
      executablePath: process.env.FIREFOX,
      extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': folder },
    })),
  webkit,
};
