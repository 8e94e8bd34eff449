// The page's own words. What the bot says comes from the bot.

export const LABELS = {
  tagline: { zh: "本机试玩", en: "local demo" },
  otherLanguage: { zh: "EN", en: "中文" },
  play: { zh: "和四个电脑打一局", en: "Play against four computers" },
  crowd: { zh: "九个人排队", en: "Nine people" },
  rules: { zh: "玩法", en: "Rule set" },
  minghuang: { zh: "明皇暗保", en: "Minghuang" },
  guizi: { zh: "打鬼子", en: "Guizi" },
  xiadan: { zh: "下蛋", en: "Xiadan" },
  zhuaren: { zh: "抓人", en: "Zhuaren" },
  huapai: { zh: "花牌", en: "Huapai" },
  baohuang: { zh: "山东保皇", en: "Baohuang" },
  weihai: { zh: "威海保皇", en: "Weihai" },
  qingdao: { zh: "青岛保皇", en: "Qingdao" },
  weifang: { zh: "潍坊保皇", en: "Weifang" },
  youAre: { zh: "你是", en: "You are" },
  addPerson: { zh: "+ 加人", en: "+ Add" },
  addHint: {
    zh: "加一个人。点上方的名字，就能换成这个人来操作。",
    en: "Add someone. Click a name at the top to act as that person.",
  },
  name: { zh: "名字", en: "Name" },
  outsider: { zh: "不在群里", en: "Not in the group" },
  joinGroup: { zh: "加入群聊", en: "Join the group" },
  notInGroup: { zh: "要先加入群聊。", en: "Join the group first." },
  add: { zh: "添加", en: "Add" },
  cancel: { zh: "取消", en: "Cancel" },
  ok: { zh: "好", en: "OK" },
  groupChat: { zh: "群聊", en: "Group" },
  privateChat: { zh: "私聊", en: "Private chat" },
  members: { zh: "群聊 · {} 位成员", en: "Group · {} members" },
  seenOnlyBy: { zh: "私聊 · 只有 {} 看得到", en: "Private chat · seen only by {}" },
  emptyGroup: {
    zh: "点上方的「和四个电脑打一局」，或者发 /newgame 开一桌。",
    en: "Press “Play against four computers” above, or send /newgame to open a table.",
  },
  emptyPrivate: {
    zh: "点「开始」之后，机器人才能给你发私信。",
    en: "A bot can write to you only after you press Start.",
  },
  start: { zh: "开始", en: "Start" },
  menu: { zh: "菜单", en: "Menu" },
  compose: { zh: "发消息，或输入 / 选命令", en: "Message, or / for commands" },
  send: { zh: "发送", en: "Send" },
  reply: { zh: "回复", en: "Reply" },
  edit: { zh: "编辑", en: "Edit" },
  edited: { zh: "已编辑", en: "edited" },
  miniApp: { zh: "牌桌（小程序）", en: "Card table (Mini App)" },
  client: { zh: "模拟的客户端", en: "Client to act as" },
  raised: {
    zh: "这个客户端只会唤起已经打开的小程序，不理会新地址。",
    en: "This client raises the Mini App that is open, and ignores the new address.",
  },
  back: { zh: "返回", en: "Back" },
  minimise: { zh: "最小化或还原", en: "Minimise or restore" },
  close: { zh: "关闭小程序", en: "Close the Mini App" },
  allowWriting: { zh: "允许机器人给你发消息吗？", en: "Allow the bot to message you?" },
  photo: { zh: "图片", en: "Picture" },
  offline: {
    zh: "连不上试玩程序，正在重试……",
    en: "The demo cannot be reached. Trying again…",
  },
  noAnswer: { zh: "机器人没有回应。", en: "The bot did not answer." },
  messageGone: { zh: "这条消息已经删掉了。", en: "That message has been deleted." },
  groupFull: { zh: "不能再加人了。", en: "No more people can be added." },
  outsideLink: {
    zh: "试玩里只能打开机器人自己的链接。",
    en: "The demo opens only the bot's own links.",
  },
  badRequest: { zh: "没发出去：内容为空、太长或无效。", en: "Not sent: empty, too long or invalid." },
};

export function label(key, value = "") {
  return LABELS[key][document.documentElement.lang].replace("{}", () => value);
}

export function setLanguage(language) {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = label(node.dataset.text);
  }
  for (const node of document.querySelectorAll("[data-name]")) {
    node.ariaLabel = label(node.dataset.name);
    if (node instanceof HTMLInputElement) node.placeholder = node.ariaLabel;
  }
}
