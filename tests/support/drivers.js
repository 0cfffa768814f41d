// Starts real Firefox and WebKit through WebDriver. `cargo xtask test` sets the paths of those it finds.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const { FIREFOX, GECKODRIVER, WEBKIT_DRIVER, XVFB } = process.env;

async function startFirefox() {
  const options = new firefox.Options().setBinary(FIREFOX).addArguments("-headless");
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options.setPreference("intl.accept_languages", "en"))
    .setFirefoxService(new firefox.ServiceBuilder(GECKODRIVER))
    .build();
  return { driver, stop: () => driver.quit() };
}

async function startWebKit() {
  const screen = spawn(XVFB, ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = `:${String(await once(screen.stdout, "data")).trim()}`;
  const port = await findFreePort("127.0.0.1");
  const env = { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", LANGUAGE: "en" };
  const server = spawn(WEBKIT_DRIVER, [`--port=${port}`], { env, stdio: "ignore" });
  const kill = () => [server, screen].map((child) => child.kill());
  try {
    await waitForServer(`http://127.0.0.1:${port}`, 30_000);
    const builder = new Builder().usingServer(`http://127.0.0.1:${port}`);
    const driver = await builder.withCapabilities({ browserName: "MiniBrowser" }).build();
    return { driver, stop: () => driver.quit().finally(kill) };
  } catch (error) {
    kill();
    throw error;
  }
}

export const BROWSERS = [
  { name: "Firefox", present: Boolean(GECKODRIVER), start: startFirefox },
  { name: "WebKit", present: Boolean(WEBKIT_DRIVER), start: startWebKit },
];
