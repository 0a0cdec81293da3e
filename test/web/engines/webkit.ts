import { once } from "node:events";
import { createInterface } from "node:readline";
import { freePort } from "../../machine.ts";
import { type Engine, launch, patiently } from "./driver.ts";

/** Safari's engine, in WebKitGTK's bare browser, which has no telemetry and no updates. It ends with its display. */
export const WEBKIT: Engine = {
  name: "WebKit",
  packages: { WebKitWebDriver: "webkit2gtk-driver", Xvfb: "xvfb" },
  async start(home) {
    const screen = launch("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"], {});
    const [display] = await once(createInterface(screen.stdout), "line");
    const port = await freePort();
    launch("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
      HOME: home,
      DISPLAY: `:${display}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    });

    async function send(path: string, body?: object) {
      const request = body && { method: "POST", body: JSON.stringify(body) };
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
      return value;
    }

    await patiently(() => send("status"));
    const { sessionId } = await send("session", { capabilities: {} });
    const command = (name: string, body?: object) => send(`session/${sessionId}/${name}`, body);
    await command("window/rect", { width: 390, height: 704 });
    return {
      go: (url) => command("url", { url }),
      reload: () => command("refresh", {}),
      evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
      perform: (actions) => command("actions", { actions }),
    };
  },
};
