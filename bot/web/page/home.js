// Drawing the list of one's tables, and the screens that come before any table.

/** @import {HomeState} from "./messages.js" */
/** @import {Local} from "./types.js" */
/** @import {RuleSet} from "./words.js" */
import { fan } from "./cards.js";
import { button, h } from "./dom.js";
import { heading } from "./heading.js";
import { word, words } from "./words.js";

function banner() {
  const cards = fan(["H4", "SK", "LJ", "BJ", "H3"], { marks: { emperor: "H3", guard: "H4" } });
  return h("div.banner", {}, cards, h("h1", {}, word("name")));
}

/** @param {HomeState} state @param {Local} local */
export function drawHome({ tables, daily }, local) {
  const { link, awaitsDaily } = local;
  const rows = tables.map(({ id, title, rules, deal, yourTurn }) => {
    const progress = deal ?? word("lobby");
    const about = h("span", {}, h("bdi", {}, title), h("small", {}, `${rules} · ${progress}`));
    const due = yourTurn && h("span.chip.emperor", {}, word("your-turn"));
    return button("go", [about, due], ".entry", { "data-key": id });
  });
  const days = daily.map(({ group, title, played, of }) => {
    const progress = word(group === awaitsDaily ? "daily-dealing" : "daily-progress", {
      played,
      of,
    });
    const about = h("span", {}, h("bdi", {}, title), h("small", { role: "status" }, progress));
    return h(
      "div.pair",
      { "data-key": `daily ${group}` },
      button("daily", about, ".entry", { "data-group": group }),
      button("standings", word("standings"), ".entry", { "data-group": group }),
    );
  });
  const lists = h(
    "fieldset.home",
    { disabled: link !== "online" },
    banner(),
    rows.length ? [h("h2", {}, word("your-tables")), ...rows] : h("p", {}, word("no-tables")),
    days.length > 0 && [h("h2", {}, word("daily")), ...days],
    h("h2", {}, word("practise")),
    ruleSetEntries("practise"),
  );
  return h(
    "div.screen.over",
    { "data-key": "home" },
    heading(local, null, []),
    h("div.scroller", {}, lists),
  );
}

/** @param {string} action @param {string} [chosen] */
export function ruleSetEntries(action, chosen) {
  /** @param {RuleSet} ruleSet */
  const entry = ({ id, name, summary }) =>
    button(action, h("span", {}, h("b", {}, name), h("small", {}, summary)), ".entry", {
      "data-key": id,
      "aria-pressed": chosen && String(id === chosen),
    });
  return h(
    "div.entries",
    {},
    words().games.flatMap(({ name, ruleSets }) => [h("h3", {}, name), ...ruleSets.map(entry)]),
  );
}

/** While there is no state to show. @param {Local} local */
export function drawWaiting({ link, shutFor }) {
  const final = ["outside", "shut-forged", "shut-stale"].includes(shutFor);
  const retry = link === "shut" && !final && button("reconnect", word("reconnect"), ".pill.gold");
  const text = word(link === "shut" ? shutFor : "connecting");
  return h(
    "div.screen.over.waiting",
    { "data-key": "waiting" },
    banner(),
    h("p", { role: "status" }, text),
    h("div.buttons", {}, retry),
  );
}
