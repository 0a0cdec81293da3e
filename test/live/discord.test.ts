import { once } from "node:events";
import { createServer } from "node:http";
import { json as bodyOf } from "node:stream/consumers";
import { expect, inject, it, onTestFinished } from "vitest";
import { saveScene } from "../../src/scenes.ts";
import { after, brawl, hosting, placeAt, refusalOf, until } from "./hosting.ts";

const TOKEN = "not-a-real-token";
const WEBHOOK = `https://discord.com/api/webhooks/123/${TOKEN}`;
const roll = (total) => ({ type: "do", rule: "dice.roll", input: { expression: `d1+99+${total - 100}` } });

/** Discord's webhook, on loopback. `replies` come first, and after them every request succeeds. */
async function mockDiscord(...replies) {
  const [requests, messages] = [[], []];
  const server = createServer(async (request, response) => {
    const body = await bodyOf(request);
    requests.push({ method: request.method, url: request.url, body, at: Date.now() });
    const [status, answer] = (await replies.shift()) ?? [200];
    const id = request.method === "POST" ? messages.length : Number(request.url.split("/").at(-1));
    if (status === 200) messages[id] = body.content;
    response.writeHead(status).end(JSON.stringify(answer ?? { id: String(id) }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const reach = (url, init) => fetch(`http://127.0.0.1:${server.address().port}${url.pathname}${url.search}`, init);
  const totals = () => messages.map((text) => (text.includes("~~") ? -1 : 1) * Number(/\d{3}/.exec(text)?.[0]));
  return { requests, messages, totals, fetch: reach };
}

async function following(discord, scene = brawl()) {
  const host = await hosting(scene, { fetch: discord.fetch });
  const master = await placeAt(host.link("master"));
  await master.request({ type: "channel", url: WEBHOOK, lang: "fr" });
  return { ...host, master };
}

it("posts each public summary in order and in the campaign's language, and nothing secret", async () => {
  const discord = await mockDiscord();
  const { master, table, link } = await following(discord, after(brawl(), roll(100)));
  const hidden = [
    { ...roll(999), secret: true },
    { type: "move", name: "Lurker", x: 1, y: 1 },
  ];
  for (const action of [roll(101), ...hidden, { type: "next" }, roll(102)]) await master.request(action);
  await until(() => discord.totals().includes(102));
  expect(discord.messages).toEqual([
    expect.stringMatching(/^\*\*(Jet|Lancer).*101/s),
    "**Round 2**",
    expect.stringContaining("102"),
  ]);
  for (const { url, body } of discord.requests) {
    expect(url).toBe(`/api/v10/webhooks/123/${TOKEN}?wait=true`);
    expect(body).toEqual({ content: expect.any(String), allowed_mentions: { parse: [] }, flags: 4 });
  }
  const heard = [master.get(), (await placeAt(link("Léa"))).get()];
  expect([heard[0].company.channel, (JSON.stringify(heard) + saveScene(table.scene)).includes(TOKEN)]).toEqual([
    "posting",
    false,
  ]);
});

it("strikes out what is undone", async () => {
  const discord = await mockDiscord();
  const { master } = await following(discord);
  for (const total of [101, 102, 103]) await master.request(roll(total));
  await until(() => discord.messages.length === 3);
  for (const command of [{ type: "undo" }, { type: "undo" }, roll(104)]) await master.request(command);
  await until(() => discord.messages.length === 4);
  expect(discord.totals()).toEqual([101, -102, -103, 104]);
  expect([discord.messages[1], discord.messages[3]]).toEqual([
    expect.stringMatching(/^Annulé/),
    expect.not.stringMatching(/10[23]/),
  ]);
});

it("play goes on while Discord hangs or fails, and the channel catches up", async () => {
  const gate = new EventTarget();
  const discord = await mockDiscord(once(gate, "open").then(() => [502, {}]));
  const { master } = await following(discord);
  for (const action of [
    roll(101),
    roll(102),
    { type: "add-scene", title: "Later" },
    { type: "go", to: "Later" },
    roll(103),
  ])
    await master.request(action);
  expect(discord.messages).toEqual([]);
  gate.dispatchEvent(new Event("open"));
  await until(() => discord.totals().includes(103));
  expect(discord.totals().filter(Boolean)).toEqual([101, 102, 103]);
});

it("waits as long as retry_after says", async () => {
  const discord = await mockDiscord([429, { retry_after: 0.8, global: false }]);
  const { master } = await following(discord);
  for (const total of [101, 102]) await master.request(roll(total));
  await until(() => discord.messages.length === 2);
  expect([discord.totals(), discord.requests[1].at - discord.requests[0].at >= 800]).toEqual([[101, 102], true]);
});

it("stops after a 404, and says so, but not for a message that someone has deleted", async () => {
  const discord = await mockDiscord(undefined, [404, { code: 10008 }], [404, { code: 10015 }]);
  const { master, faults } = await following(discord);
  await master.request(roll(101));
  await until(() => discord.messages.length === 1);
  for (const command of [{ type: "undo" }, roll(102), roll(103)]) await master.request(command);
  await until(() => master.get().company.channel === "stopped" && faults.length > 0);
  expect(faults.splice(0)).toMatchObject([{ message: expect.stringContaining("no longer knows the webhook") }]);
  await master.request({ type: "channel", url: WEBHOOK });
  await master.request(roll(104));
  await until(() => discord.messages.length === 2);
  expect([discord.totals(), discord.requests.length]).toEqual([[101, 104], 4]);
});

it("another process takes the channel up where it was, and none posts twice", async () => {
  const discord = await mockDiscord();
  const { master, home, close } = await following(discord);
  await master.request(roll(101));
  await until(() => discord.messages.length === 1);
  if (!inject("postgres")) await close();
  const next = await placeAt((await hosting(undefined, { home, fetch: discord.fetch })).link("master"));
  for (const command of [{ type: "undo" }, roll(102), roll(103), roll(104)]) await next.request(command);
  await until(() => discord.totals().includes(104));
  expect(discord.totals()).toEqual([-101, 102, 103, 104]);
});

it.each([
  "http://discord.com/api/webhooks/123/abc",
  "https://discord.com.example.org/api/webhooks/123/abc",
  "https://discord.com@example.org/api/webhooks/123/abc",
  "https://discord.com/api/webhooks/123/abc/../../../users",
  "https://example.org/?https://discord.com/api/webhooks/123/abc",
])("%s is refused", async (url) => {
  const discord = await mockDiscord();
  const master = await placeAt((await hosting(brawl(), { fetch: discord.fetch })).link("master"));
  expect(await refusalOf(master.request({ type: "channel", url }))).toMatchObject({ code: "bad-input", field: "url" });
});
