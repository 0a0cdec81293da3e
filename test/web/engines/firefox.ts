import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "ws";
import { freePort } from "../../machine.ts";
import { type Engine, launch, patiently } from "./driver.ts";

/** Remote control turns most background work off, but only once Firefox has started. */
const QUIET = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.update.enabled": false,
  "browser.startup.page": 0,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // Whatever is left can look up no name.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

async function connect(port: number) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  await once(socket, "open");
  const waiting = new Map();
  socket
    .on("error", () => {})
    .on("message", (data) => {
      const answer = JSON.parse(data);
      waiting.get(answer.id)?.(answer);
    });
  return async (method: string, params: object) => {
    const id = waiting.size;
    socket.send(JSON.stringify({ id, method, params }));
    const { error, message, result } = await new Promise((resolve) => waiting.set(id, resolve));
    if (error || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  };
}

export const FIREFOX: Engine = {
  name: "Firefox",
  packages: { "firefox-esr": "firefox-esr" },
  async start(home) {
    const preferences = Object.entries(QUIET).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
    writeFileSync(join(home, "user.js"), preferences.join(""));
    const port = await freePort();
    launch("firefox-esr", ["--headless", "--no-remote", "--profile", home, `--remote-debugging-port=${port}`], {
      HOME: home,
      MOZ_CRASHREPORTER_DISABLE: "1",
      MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
    });
    const send = await patiently(() => connect(port));
    await send("session.new", { capabilities: {} });
    const { context } = await send("browsingContext.create", { type: "tab" });
    await send("browsingContext.setViewport", { context, viewport: { width: 390, height: 664 } });
    return {
      go: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
      reload: () => send("browsingContext.reload", { context, wait: "complete" }),
      evaluate: async (expression) =>
        (await send("script.evaluate", { expression, target: { context }, awaitPromise: false })).result.value,
      perform: (actions) => send("input.performActions", { context, actions }),
    };
  },
};
