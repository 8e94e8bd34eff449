// Keeps the chats that the server describes, and shows two of them as the chosen person.

import { avatar, element } from "./dom.js";
import { label, setLanguage } from "./labels.js";
import { MiniApp } from "./mini-app.js";
import { Pane } from "./pane.js";

const RECONNECT_MILLISECONDS = 1000;

const find = (selector) => document.querySelector(selector);
const groupPane = new Pane("group", send);
const privatePane = new Pane("private", send);
const panes = [groupPane, privatePane];
const miniApp = new MiniApp(find("#mini-app"), (url) => send({ type: "open", url }), () => {
  const allowed = confirm(label("allowWriting"));
  if (allowed) send({ type: "allow" });
  return allowed;
});
const chats = new Map();
let room, me, socket;
let activePane = sessionStorage.pane === "private" ? privatePane : groupPane;

const handlers = {
  snapshot(snapshot) {
    room = snapshot;
    chats.clear();
    for (const { id } of [room.group, ...room.people]) addChat(id);
    for (const message of room.messages) chats.get(message.chat).messages.set(message.id, message);
    setLanguage(room.language);
    find("#offline").hidden = true;
    become(Number(sessionStorage.person));
    activate(activePane);
  },
  person({ person }) {
    room.people.push(person);
    addChat(person.id);
    describe();
  },
  joined({ person }) {
    room.people.find(({ id }) => id === person).outsider = false;
    if (person === me.id) become(person);
    else describe();
  },
  sent({ message }) {
    const chat = chats.get(message.chat);
    chat.messages.set(message.id, message);
    paneOf(chat.id)?.put(message);
    if (message.author?.id !== me.id) chat.unread.add(message.id);
    if (chat.messages.size > room.history) {
      handlers.deleted({ message: chat.messages.values().next().value });
    }
    markUnread();
  },
  edited({ message }) {
    const chat = chats.get(message.chat);
    if (!chat.messages.has(message.id)) return;
    chat.messages.set(message.id, message);
    paneOf(chat.id)?.put(message);
  },
  deleted({ message }) {
    const chat = chats.get(message.chat);
    chat.messages.delete(message.id);
    chat.unread.delete(message.id);
    paneOf(chat.id)?.remove(message.id);
    markUnread();
  },
  answer({ person, text, alert, url }) {
    if (url) send({ type: "open", url, person });
    if (text && alert) {
      find("#alert p").textContent = text;
      find("#alert").showModal();
    } else if (text) {
      activePane.toast(text);
    }
  },
  language({ language }) {
    setLanguage(language);
    describe();
  },
  launch({ url, tapped }) {
    if (miniApp.launch(url, tapped, find("#client").value)) activePane.toast(label("raised"));
  },
  become: ({ person }) => become(person),
  show: ({ chat }) => activate(paneOf(chat) ?? activePane),
  menu: ({ chat, commands }) => paneOf(chat)?.setCommands(commands),
  refusal: ({ reason }) => activePane.toast(label(reason)),
};

function connect() {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onmessage = ({ data }) => {
    const event = JSON.parse(data);
    handlers[event.type](event);
  };
  socket.onclose = () => {
    find("#offline").hidden = false;
    setTimeout(connect, RECONNECT_MILLISECONDS);
  };
}

function send(action) {
  if (socket.readyState !== WebSocket.OPEN) return activePane.toast(label("offline"));
  socket.send(JSON.stringify({ person: me.id, ...action }));
}

function addChat(id) {
  chats.set(id, { id, messages: new Map(), unread: new Set() });
}

function paneOf(chatId) {
  return panes.find((pane) => pane.chat?.id === chatId);
}

function become(personId) {
  if (me?.id !== personId) miniApp.close();
  me = room.people.find(({ id }) => id === personId) ?? room.people[0];
  sessionStorage.person = me.id;
  groupPane.open(chats.get(room.group.id), { person: me, botName: room.bot.first_name });
  privatePane.open(chats.get(me.id), { person: me, botName: room.bot.first_name });
  describe();
}

function activate(chosen) {
  activePane = chosen;
  sessionStorage.pane = chosen.root.id;
  for (const pane of panes) {
    pane.root.classList.toggle("active", pane === chosen);
    pane.tab.ariaPressed = pane === chosen;
  }
  markUnread();
}

function describe() {
  groupPane.describe({
    owner: { id: room.group.id, name: room.group.title },
    title: room.group.title,
    subtitle: label("members", room.people.filter(({ outsider }) => !outsider).length + 1),
    whenEmpty: label("emptyGroup"),
  });
  privatePane.describe({
    title: room.bot.first_name,
    subtitle: label("seenOnlyBy", me.name),
    whenEmpty: label("emptyPrivate"),
  });
  find("#people").replaceChildren(...room.people.map(personButton));
  find("#people [aria-pressed=true]").scrollIntoView({ block: "nearest", inline: "nearest" });
  markUnread();
}

function personButton(person) {
  return element(
    "button",
    {
      ariaPressed: person === me,
      className: person.outsider ? "outsider" : "",
      title: person.outsider ? label("outsider") : "",
      onclick: () => become(person.id),
    },
    avatar(person),
    element("bdi", {}, person.name),
    element("span", { className: "badge" }),
  );
}

function markUnread() {
  const mark = (button, chat) => {
    button.querySelector(".badge").textContent = chat.unread.size || "";
  };
  for (const pane of panes) {
    if (pane.visible) pane.chat.unread.clear();
    mark(pane.tab, pane.chat);
  }
  room.people.forEach(({ id }, index) => mark(find("#people").children[index], chats.get(id)));
}

for (const pane of panes) {
  pane.tab.onclick = () => activate(pane);
  pane.root.addEventListener("click", () => activate(pane), { capture: true });
}
find("#quick-start").onsubmit = (event) => {
  event.preventDefault();
  send({ type: event.submitter?.id === "crowd" ? "crowd" : "play", rules: find("#rules").value });
  for (const pane of panes) pane.scrollToFoot();
  activate(privatePane);
};
find("#language").onclick = () => {
  send({ type: "language", language: document.documentElement.lang === "zh" ? "en" : "zh" });
};
find("#client").value = sessionStorage.client ?? "android";
find("#client").onchange = () => (sessionStorage.client = find("#client").value);
find("#add").onclick = () => {
  find("#newcomer form").reset();
  find("#newcomer").showModal();
};
find("#newcomer [type=button]").onclick = () => find("#newcomer").close();
find("#newcomer form").onsubmit = () => {
  send({ type: "add", name: find("#newcomer input").value, outsider: find("#outsider").checked });
};
connect();
