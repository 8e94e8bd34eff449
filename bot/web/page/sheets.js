// Drawing what slides up over the table: the menu, past tricks, a seat, a question.

/** @import {Child} from "./dom.js" */
/** @import {TableState} from "./messages.js" */
/** @import {Local, Sheet} from "./types.js" */
import { cardName, face, fan } from "./cards.js";
import { button, h, icon, when } from "./dom.js";
import { ruleSetEntries } from "./home.js";
import { phrases, word } from "./words.js";

const PAST_DEALS = 24;

/** @param {TableState} state @param {Local} local @param {Sheet} sheet */
export function drawSheet(state, local, sheet) {
  const [title, ...body] = contents(state, local, sheet);
  const close = button("close", icon("close"), ".tool", { "aria-label": word("close") });
  return [
    h("header", {}, h("h2", { id: "sheet-title" }, title), close),
    h("div.body", { "data-key": sheet.kind }, body),
  ];
}

/** @param {TableState} state @param {Local} local @param {Sheet} sheet @returns {Child[]} */
function contents(state, local, sheet) {
  const { table, panels } = state;
  switch (sheet.kind) {
    case "menu":
      return [word("menu"), ...menu(state)];
    case "tricks":
      return [word("tricks"), ...tricks(state)];
    case "seat":
      return [table.seats[sheet.seat]?.name, ...aboutSeat(state, local, sheet.seat)];
    case "rules":
      return [word("rules"), ...(panels.rules ?? []).map(paragraph)];
    case "pick-rules":
      return [word("change-rules"), ruleSetEntries("rules-of", table.next?.rules)];
    case "past": {
      const latest = table.deals - Number(!table.deal?.result);
      const deals = Array.from({ length: Math.min(latest, PAST_DEALS) }, (_, n) => latest - n);
      const choices = deals.map((number) =>
        button("replay", word("deal-number", { number }), ".choice", { "data-key": number }),
      );
      return [word("past-deals"), h("div.choices", {}, choices)];
    }
    case "say": {
      const choices = phrases().map(([key, text]) =>
        button("phrase", text, ".choice", { "data-key": key }),
      );
      return [word("say"), h("div.choices", {}, choices)];
    }
    case "totals": {
      const rows = table.totals.map(({ name, points }) =>
        h("div.entry", {}, h("bdi", {}, name), h("b", {}, points)),
      );
      return [word("totals"), ...(rows.length ? rows : [h("p", {}, word("no-totals"))])];
    }
    case "call": {
      const cards = (state.you.ask?.calls ?? []).map((name) => {
        const attributes = {
          "data-key": name,
          "data-move": `call ${name}`,
          "aria-label": cardName(name),
        };
        return button(
          "answer",
          face(name),
          when(local.hinted === `call ${name}`, "advised"),
          attributes,
        );
      });
      return [word("call-title"), h("div.calls", {}, cards)];
    }
    case "confirm": {
      const back = button("close", word("cancel"), ".grey");
      return [sheet.text, h("div.buttons", {}, back, button("confirm", word("confirm"), ".red"))];
    }
  }
}

/** @param {TableState} state */
function menu({ table, you }) {
  const playing = you.hand !== null;
  const automatic = Boolean(table.seats[you.seat ?? -1]?.presence);
  const inMatch = table.match && you.seated && table.shared && !table.closed;
  /** @param {string} action @param {string} [label] */
  const entry = (action, label = action) => button(action, word(label), ".entry");
  return [
    playing && table.autoplay && entry(automatic ? "back" : "autoplay"),
    playing && (!table.standings || table.paused) && entry(table.paused ? "resume" : "pause"),
    inMatch && table.next && entry("deal", "deal-now"),
    table.standings !== null &&
      button("standings", word("standings"), ".entry", { "data-group": table.standings }),
    entry("totals"),
    table.deals > Number(!table.deal?.result) && entry("past", "past-deals"),
    entry("rules"),
    entry("home", "other-tables"),
    inMatch && table.deals > 0 && !you.votedToEnd && entry("end-match"),
    (you.seated || you.waiting) && !table.closed && button("leave", table.leaveLabel, ".entry"),
  ];
}

/** @param {TableState} state */
function tricks({ table, panels }) {
  return (panels.tricks ?? []).map(({ title, entries }) => {
    const rows = entries.map(({ seat = 0, cards, text }) =>
      cards
        ? h("li", {}, h("bdi", {}, table.seats[seat]?.name), fan(cards, ".tiny"))
        : h("li", {}, text),
    );
    return h("section.trick", { "data-key": title }, h("h3", {}, title), h("ol", {}, rows));
  });
}

/** @param {TableState} state @param {Local} local @param {number} seat */
function aboutSeat({ you, panels }, { marks }, seat) {
  const plays = [...(panels.tricks ?? [])]
    .reverse()
    .flatMap(({ entries }) => entries)
    .flatMap((entry) => (entry.seat === seat && entry.cards ? [fan(entry.cards, ".tiny")] : []));
  const choices = ["friend", "foe"].map((mark) =>
    button("mark", word(mark), `.choice.${mark}`, {
      "data-key": mark,
      "aria-pressed": String(marks[seat] === mark),
    }),
  );
  return [
    ...(seat === you.seat ? [] : [h("h3", {}, word("mark")), h("div.choices", {}, choices)]),
    h("h3", {}, word("tricks")),
    plays.length ? h("div.plays", {}, plays) : h("p", {}, word("no-tricks")),
  ];
}

/** Its first line is its heading. @param {string} text */
function paragraph(text) {
  const [heading, ...rest] = text.split("\n");
  return h(
    "section.prose",
    {},
    rest.length > 0 && h("h3", {}, heading),
    h("p", {}, rest.join("\n") || heading),
  );
}
