import { describe, expect, it } from "vitest";
import { characterPage, formatHandout, recapOf } from "../../src/scenes-api.ts";
import { table } from "./table.ts";

describe("a character's page", () => {
  function workshop() {
    const play = table({ game: "deadlands" });
    play.add("Ada", "character", { player: "Léa", money: 120, wind: 10, notes: "Secret debt", x: 77 });
    play.add("Wagon", "vehicle", { owner: "Ada", durability: 50, lost: 10, defect: true });
    play.add("Parcel", "order", { owner: "Ada", arrivalDay: 4321 });
    play.add("Secret bomb", "gizmo", { owner: "Ada", hidden: true });
    play.add("Crowe", "character", { money: 9, hidden: true, notes: "Secret plan" });
    return play;
  }

  it("has its sheet and all that it owns, and no secret, note or place", () => {
    const page = characterPage(workshop().scene, "ada");
    expect(page.sections.map(({ heading }) => heading)).toEqual(["Sheet", "Wagon (vehicle)", "Parcel (order)"]);
    expect(page.sections[0].facts).toContainEqual(["Money", "$120"]);
    expect(page.sections[1].facts).toContainEqual(["Durability", "40 of 50"]);
    expect(formatHandout(page)).not.toMatch(/Secret|defect|4,?321|77/);
  });

  it("can be made for someone who has no player, and is hidden", () => {
    const page = characterPage(workshop().scene, "Crowe");
    expect(page.sections[0].facts).toContainEqual(["Money", "$9"]);
    expect(formatHandout(page, "json")).not.toContain("Secret");
  });

  it("keeps a name as text", () => {
    const play = workshop();
    play.act({ type: "rename", name: "Wagon", to: "<img src=x>" });
    for (const format of ["md", "html"])
      expect(formatHandout(characterPage(play.scene, "Ada"), format)).not.toContain("<img");
  });
});

describe("a recap", () => {
  function twoEvenings() {
    const play = table({ game: "sorcellerie", title: "Secret cellar" });
    play.add("Inès", "character", { player: "Léa", life: 40, x: 0, y: 0 });
    play.add("Thug", "character", { life: 4000, x: 2, y: 0 });
    play.add("Secret watcher", "character", { life: 30, hidden: true });
    play.act({ type: "settings", settings: { sight: true } });
    play.do("hit", { actor: "Inès", target: "Thug", input: { damage: 11 }, note: "Secret", anyway: true });
    play.do("hit", { target: "Secret watcher", input: { damage: 3 } });
    play.act({ type: "add-scene", title: "Roof" });
    play.act({ type: "go", to: "Roof" });
    return play;
  }

  it("tells the last evening on which something happened, as it was seen then", () => {
    const text = formatHandout(recapOf(twoEvenings().scene));
    expect(text).toMatch(/evening 1.*Inès → Thug.*11/s);
    expect(text).not.toMatch(/Secret|Roof|3,?989/);
  });

  it("tells the evenings of one scene on request, and a player's own figures to that player", () => {
    const play = twoEvenings();
    play.do("hit", { target: "Inès", input: { damage: 7 } });
    const textOf = (options) => formatHandout(recapOf(play.scene, options));
    expect(textOf({})).toMatch(/evening 2/);
    expect(textOf({})).not.toMatch(/Thug|33/);
    expect(textOf({ viewer: { player: "Léa" } })).toContain("33 of 40");
    expect(textOf({ scene: "Secret cellar" })).toContain("Thug");
  });
});
