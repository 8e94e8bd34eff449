// Drawing what opens beside the seats: the menu, past tricks, talk, a seat, a question.

/** @import {Child} from "./dom.js" */
/** @import {TableState} from "./messages.js" */
/** @import {Confirming, Local, Sheet} from "./types.js" */
import { cardName, face, fan } from "./cards.js";
import { THINGS } from "./company.js";
import { answerButtons } from "./controls.js";
import { button, h, when } from "./dom.js";
import { notesOf, talkLine } from "./felt.js";
import { tool } from "./heading.js";
import { ruleSetEntries } from "./home.js";
import { invitationSheet, lineButton, lineSheet } from "./line.js";
import { fullscreen } from "./telegram.js";
import { word, words } from "./words.js";

const PAST_DEALS = 24;

/** @param {TableState} state @param {Local} local @param {Sheet} sheet */
export function drawSheet(state, local, sheet) {
  const [title, ...body] = contents(state, local, sheet);
  return h(
    "section.sheet.panel",
    { role: "dialog", "aria-labelledby": "sheet-title", tabindex: -1, "data-key": sheet.kind },
    h("header", {}, h("h2", { id: "sheet-title" }, title), tool("close")),
    h("div.body", {}, body),
    sheet.kind === "confirm" && yesOrNo(sheet),
  );
}

/** @param {TableState} state @param {Local} local @param {Sheet} sheet @returns {Child[]} */
function contents(state, local, sheet) {
  const { table, panels } = state;
  switch (sheet.kind) {
    case "menu":
      return [word("menu"), h("div.entries", {}, menu(state, local))];
    case "tricks":
      return [word("tricks"), ...tricks(state)];
    case "seat":
      return [table.seats[sheet.seat]?.name, ...aboutSeat(state, local, sheet.seat)];
    case "rules":
      return [word("rules"), ...(panels.rules ?? []).map(paragraph)];
    case "notes":
      return [word("notes"), ...local.company.bubbles.map(talkLine), ...notesOf(state)];
    case "pick-rules":
      return [word("change-rules"), ruleSetEntries("rules-of", table.next?.rules)];
    case "past":
      return [word("past-deals"), pastDeals(state)];
    case "say":
      return [word("say"), ...talk(local)];
    case "watchers": {
      const more = table.watching - table.watchers.length;
      const names = table.watchers.map((name) => h("div.entry", {}, h("bdi", {}, name)));
      const title = word("watchers", { people: table.watching });
      return [
        title,
        h("div.entries", {}, names),
        more > 0 && h("p", {}, word("and-more", { more })),
      ];
    }
    case "line":
      return lineSheet(state);
    case "invitation":
      return invitationSheet(state);
    case "totals": {
      const rows = table.totals.map(({ name, points }) =>
        h("div.entry", {}, h("bdi", {}, name), h("b", {}, points)),
      );
      return [word("totals"), ...(rows.length ? rows : [h("p", {}, word("no-totals"))])];
    }
    case "answers": {
      const { ask } = state.you;
      return [
        word("answers"),
        h("div.buttons.many", {}, ask ? answerButtons(local, ask).slice(1) : []),
      ];
    }
    case "call":
      return [word("call"), h("p", {}, word("call-title")), calls(state, local)];
    case "confirm": {
      const cards = sheet.cards.length > 0 && fan(sheet.cards, { marks: table.deal?.marks });
      return [word("sure"), h("p.question", {}, sheet.text), cards];
    }
  }
}

/** @param {Confirming} sheet */
function yesOrNo({ yesOnLeft }) {
  const both = [
    button("close", word("cancel"), ".pill.grey"),
    button("confirm", word("confirm"), ".pill.red"),
  ];
  return h("div.buttons.apart", {}, yesOnLeft ? both.reverse() : both);
}

/** @param {TableState} state @param {Local} local */
function menu(state, { last }) {
  const { table, you, invitation } = state;
  const playing = you.hand !== null;
  const automatic = Boolean(table.seats[you.seat ?? -1]?.presence);
  const inMatch = table.match && you.seated && table.shared && !table.closed;
  /** @param {string} action @param {string} [label] */
  const entry = (action, label = action) => button(action, word(label), ".entry");
  const watchers = word("watchers", { people: table.watching });
  return [
    playing && table.autoplay && entry(automatic ? "back" : "autoplay"),
    playing && (!table.standings || table.paused) && entry(table.paused ? "resume" : "pause"),
    inMatch && table.next && entry("deal", "deal-now"),
    table.standings !== null &&
      button("standings", word("standings"), ".entry", { "data-group": table.standings }),
    invitation && entry("invitation"),
    lineButton(state, ".entry"),
    entry("totals"),
    entry("rules"),
    last && entry("result", "last-result"),
    table.deals > Number(!table.deal?.result) && entry("past", "past-deals"),
    table.watching > 0 && button("watchers", watchers, ".entry"),
    fullscreen.offered && entry("fullscreen", fullscreen.on ? "leave-fullscreen" : "fullscreen"),
    entry("home", "other-tables"),
    inMatch && table.deals > 0 && !you.votedToEnd && entry("end-match"),
    you.seated && !table.closed && button("leave", table.leaveLabel, ".entry"),
  ];
}

/** @param {TableState} state */
function pastDeals({ table }) {
  const latest = table.deals - Number(!table.deal?.result);
  const deals = Array.from({ length: Math.min(latest, PAST_DEALS) }, (_, n) => latest - n);
  const choices = deals.map((number) =>
    button("replay", word("deal-number", { number }), ".choice", { "data-key": number }),
  );
  return h("div.choices", {}, choices);
}

/** @param {Local} local */
function talk({ company }) {
  const { phrases, longestTyped } = words();
  const prompt = word("type-here", { most: longestTyped });
  const box = h("input.typed", {
    type: "text",
    value: company.draft,
    maxlength: longestTyped,
    placeholder: prompt,
    "aria-label": prompt,
    enterkeyhint: "send",
    autocomplete: "off",
  });
  const choices = Object.entries(phrases).map(([key, text]) =>
    button("phrase", text, ".choice", { "data-key": key }),
  );
  return [
    h(
      "div.typing",
      {},
      box,
      button("send", word("send"), ".pill.gold", { disabled: !company.draft.trim() }),
    ),
    h("div.choices", {}, choices),
    h("p.aside", {}, word("typed-note")),
    ...company.heard.map(talkLine).reverse(),
  ];
}

/** @param {TableState} state @param {Local} local */
function calls({ you }, { hinted }) {
  const cards = (you.ask?.calls ?? []).map((name) => {
    const attributes = {
      "data-key": name,
      "data-move": `call ${name}`,
      "aria-label": cardName(name),
    };
    return button("answer", face(name), when(hinted === `call ${name}`, "advised"), attributes);
  });
  return h("div.calls", {}, cards);
}

/** @param {TableState} state */
function tricks({ table, panels }) {
  if (panels.tricks?.length === 0) return [h("p", {}, word("no-tricks"))];
  return (panels.tricks ?? []).map(({ title, entries }) => {
    const rows = entries.map(({ seat = 0, cards, text }) =>
      cards
        ? h(
            "li",
            {},
            h("bdi", {}, table.seats[seat]?.name),
            fan(cards, { marks: table.deal?.marks, tiny: true }),
          )
        : h("li", {}, text),
    );
    return h("section.trick", { "data-key": title }, h("h3", {}, title), h("ol", {}, rows));
  });
}

/** @param {TableState} state @param {Local} local @param {number} seat */
function aboutSeat({ table, you, panels }, { marks, company }, seat) {
  const plays = [...(panels.tricks ?? [])]
    .reverse()
    .flatMap(({ entries }) => entries)
    .flatMap(({ seat: by, cards }) =>
      by === seat && cards ? [fan(cards, { marks: table.deal?.marks, tiny: true })] : [],
    );
  const things = Object.entries(THINGS).map(([thing, picture]) =>
    button("throw", picture, ".choice", {
      "data-key": thing,
      "aria-label": word(`thing-${thing}`),
    }),
  );
  /** @param {string} action @param {string} key @param {boolean} pressed */
  const toggle = (action, key, pressed) =>
    button(action, word(key), `.choice.${key}`, {
      "data-key": key,
      "aria-pressed": String(pressed),
    });
  const person = table.seats[seat]?.person;
  const isOther = !(you.seated && seat === you.seat);
  const choices = [
    ...(table.next ? [] : ["friend", "foe"]).map((mark) =>
      toggle("mark", mark, marks[seat] === mark),
    ),
    ...(table.talk && person ? [toggle("mute", "mute", company.isMuted(person))] : []),
  ];
  return [
    isOther &&
      table.talk &&
      you.seated &&
      !table.closed &&
      h("div.things", { role: "group", "aria-label": word("throw") }, things),
    ...(isOther && choices.length
      ? [h("h3", {}, word("mark")), h("div.choices", {}, choices)]
      : []),
    company.isMuted(person) && h("p.aside", {}, word("muted-note")),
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
