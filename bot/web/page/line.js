// Drawing the line for a seat, and a friends' table's link.

/** @import {TableState} from "./messages.js" */
import { button, h } from "./dom.js";
import { word } from "./words.js";

/** The reader's own place first. @param {TableState} state */
export function lineNotes({ table, you }) {
  const own = you.placeInLine && h("p", { role: "status" }, h("b", {}, you.placeInLine));
  return [own, ...table.line.map((note) => h("p", {}, note))];
}

/** It opens the line's sheet. @param {TableState} state @param {string} look */
export function lineButton({ table }, look) {
  return table.inLine > 0 && button("line", word("in-line", { people: table.inLine }), look);
}

/** @param {TableState} state */
export function lineSheet(state) {
  const leave = state.you.waiting && !state.table.closed;
  return [
    word("in-line", { people: state.table.inLine }),
    ...lineNotes(state),
    leave && h("div.entries", {}, button("leave", word("leave-line"), ".entry")),
  ];
}

/** @param {TableState} state */
export function invitationSheet({ invitation }) {
  if (!invitation) return [word("invitation")];
  const { link, host, isHost, removable } = invitation;
  const removals = removable.map(({ name, person }) =>
    button("remove", h("bdi", {}, word("remove", { name })), ".entry", {
      "data-key": person,
      "data-name": name,
    }),
  );
  return [
    word("invitation"),
    h("p", {}, word("link-note")),
    h("p.link", {}, link),
    h("div.buttons", {}, button("share", word("share"), ".pill.gold")),
    host && h("p.aside", {}, word("host", { name: host })),
    isHost && h("div.entries", {}, button("renew", word("renew"), ".entry"), removals),
  ];
}
