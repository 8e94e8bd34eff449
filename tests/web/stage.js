// Runs before the page: a socket, a Telegram client, a clock and loudspeakers that tests control.

window.stage = { sent: [], posted: [], sockets: [], notes: [], spoken: [], voices: [] };

window.TelegramWebviewProxy = {
  postEvent: (name, data) => stage.posted.push([name, JSON.parse(data)]),
};

window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  constructor() {
    stage.sockets.push(this);
    queueMicrotask(() => this.onopen?.());
  }
  send(text) {
    const request = JSON.parse(text);
    stage.sent.push(request);
    if (request.echo && !stage.dead) queueMicrotask(() => stage.receive({ type: "alive" }));
  }
  close() {}
};
// Each scene is at a table of its own, so that the page remembers nothing of an earlier one.
let tables = 100;
stage.receive = (message) => {
  const placed = message.type === "table" ? { ...message, id: tables } : message;
  stage.sockets.at(-1).onmessage?.({ data: JSON.stringify(placed) });
};

{
  const timers = new Map();
  let [now, lastId] = [0, 0];
  const start = (act, delay, every) => {
    timers.set(++lastId, { act, at: now + delay, every });
    return lastId;
  };
  stage.realNow = performance.now.bind(performance);
  performance.now = () => now;
  window.setTimeout = (act, delay) => start(act, delay);
  window.setInterval = (act, delay) => start(act, delay, delay);
  window.clearTimeout = (id) => timers.delete(id);
  stage.wait = async (time) => {
    for (const end = now + time; ; await null) {
      const [id, next] = [...timers].sort((a, b) => a[1].at - b[1].at)[0] ?? [];
      if (!next || next.at > end) {
        now = end;
        return;
      }
      now = next.at;
      if (next.every) next.at += next.every;
      else timers.delete(id);
      next.act();
    }
  };
}

{
  const level = () => ({ setValueAtTime() {}, exponentialRampToValueAtTime() {} });
  const node = () => ({ connect() {}, stop() {}, gain: level(), frequency: level() });
  const source = () => ({ ...node(), start: (at) => stage.notes.push(at) });
  stage.RealAudio = AudioContext;
  window.AudioContext = class {
    state = "running";
    currentTime = 0;
    sampleRate = 8;
    createGain = node;
    createBiquadFilter = node;
    createBufferSource = source;
    createBuffer = () => ({ getChannelData: () => new Float32Array(2) });
    createOscillator() {
      const frequency = { ...level(), setValueAtTime: (pitch) => stage.notes.push(pitch) };
      return { ...source(), frequency };
    }
    close() {}
  };
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const speak = ({ text }) => text && stage.spoken.push(text);
  const voice = { getVoices: () => stage.voices, speak, cancel() {} };
  Object.defineProperty(window, "speechSynthesis", { value: voice });
}

stage.find = (selector) =>
  document.querySelector(/^[a-z-]+$/.test(selector) ? `[data-action="${selector}"]` : selector);

stage.click = async (selectors) => {
  for (const selector of selectors) {
    await stage.wait(450);
    stage.find(selector).click();
  }
};

stage.settle = (font) => {
  document.documentElement.style.fontSize = `${font}%`;
  return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
};

stage.show = async (messages) => {
  await stage.wait(9000);
  stage.receive({ type: "led" });
  tables += 1;
  stage.receive({ type: "home", language: messages[0].language, tables: [], daily: [] });
  messages.forEach(stage.receive);
  for (const log of [stage.sent, stage.notes, stage.spoken]) log.length = 0;
};
