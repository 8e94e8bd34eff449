// Talking to the Telegram client around the page: a native web view, or a parent frame.

const fragment = new URLSearchParams(location.hash.slice(1));
const root = document.documentElement;
const host = /** @type {any} */ (window);
const framed = window.parent !== window;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export const launchData = fragment.get("tgWebAppData") ?? "";
/** The table that the button named. A `startapp` link's is in the launch data. */
export const selector = new URLSearchParams(location.search).get("table");
/** A finished deal that the button named: its table and its number. */
export const replay = new URLSearchParams(location.search).get("replay")?.split("_").map(Number);
const user = parsed(new URLSearchParams(launchData).get("user"));
/** Good only for choosing words until the server has spoken. */
export const appLanguage = String(user.language_code ?? "").slice(0, 2);
/** Good only for keeping apart what two accounts leave in one web view. */
export const account = String(user.id);
export const fullscreen = { offered: supports(8), on: fragment.get("tgWebAppFullscreen") === "1" };

/** @type {Map<string, (data: any) => void>} */
const listeners = new Map();

/** @param {string} event @param {(data: any) => void} listener */
export function on(event, listener) {
  listeners.set(event, listener);
}

/** @param {"turn" | "select" | "refused" | "moment"} occasion */
export function haptic(occasion) {
  const feedback = {
    turn: { type: "notification", notification_type: "success" },
    select: { type: "selection_change" },
    refused: { type: "notification", notification_type: "error" },
    moment: { type: "impact", impact_style: "medium" },
  };
  post("web_app_trigger_haptic_feedback", feedback[occasion], 6.1);
}

/** @param {boolean} visible */
export function showBackButton(visible) {
  post("web_app_setup_back_button", { is_visible: visible }, 6.1);
}

/** @param {string} link An address on t.me. */
export function openInTelegram(link) {
  const { pathname, search } = new URL(link);
  if (!post("web_app_open_tg_link", { path_full: pathname + search }, 6.1)) open(link, "_blank");
}

export function toggleFullscreen() {
  post(fullscreen.on ? "web_app_exit_fullscreen" : "web_app_request_fullscreen", {}, 8);
}

/** @returns {Promise<boolean>} Whether the bot may now write to this person. */
export function requestWriteAccess() {
  return new Promise((resolve) => {
    on("write_access_requested", ({ status }) => resolve(status === "allowed"));
    if (!post("web_app_request_write_access", {}, 6.9)) resolve(false);
  });
}

/** @param {() => void} redraw */
export function start(redraw) {
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  host.TelegramGameProxy_receiveEvent = receiveEvent;
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = framed && source === window.parent ? parsed(data) : {};
    receiveEvent(eventType, eventData);
  });

  let theme = parsed(fragment.get("tgWebAppThemeParams"));
  on("theme_changed", ({ theme_params }) => {
    theme = theme_params ?? {};
    paint(theme);
  });
  darkSystem.addListener(() => paint(theme));
  on("viewport_changed", ({ height, is_state_stable }) => {
    if (is_state_stable && height > 0) root.style.setProperty("--app-height", `${height}px`);
  });
  on("safe_area_changed", (insets) => inset("safe", insets));
  on("content_safe_area_changed", (insets) => inset("content", insets));
  on("fullscreen_changed", ({ is_fullscreen }) => {
    fullscreen.on = Boolean(is_fullscreen);
    redraw();
  });
  on("fullscreen_failed", ({ error }) => {
    Object.assign(fullscreen, {
      offered: error !== "UNSUPPORTED",
      on: error === "ALREADY_FULLSCREEN",
    });
    redraw();
  });
  on("reload_iframe", () => {
    post("iframe_will_reload");
    location.reload();
  });

  if (framed) post("iframe_ready", { reload_supported: true });
  paint(theme);
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_request_theme");
  post("web_app_request_viewport");
  // Or a slide across the cards would drag the app shut.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }, 7.7);
  post("web_app_request_safe_area", {}, 8);
  post("web_app_request_content_safe_area", {}, 8);
}

/** @param {string} event @param {unknown} data */
function receiveEvent(event, data) {
  listeners.get(event)?.(data ?? {});
}

/**
 * @param {string} eventType @param {object} [eventData]
 * @param {number} [since] The version of the client that it takes.
 * @returns {boolean} Whether a client was there to be told.
 */
function post(eventType, eventData = {}, since = 6) {
  if (!supports(since)) return false;
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else {
    window.parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  }
  return true;
}

/** Whether there is a client, of this version or later. @param {number} since */
function supports(since) {
  const [major = 6, minor = 0] = (fragment.get("tgWebAppVersion") ?? "6").split(".").map(Number);
  const recent = major + Math.min(minor, 9) / 10 > since - 0.01;
  return recent && (Boolean(host.TelegramWebviewProxy) || framed);
}

/** @param {{bg_color?: string}} theme */
function paint({ bg_color = "" }) {
  const channels = /^#(..)(..)(..)$/.exec(bg_color)?.slice(1);
  const light = channels?.reduce((sum, hex) => sum + Number.parseInt(hex, 16), 0);
  root.dataset.theme = (light === undefined ? darkSystem.matches : light < 384) ? "dark" : "light";
  const color = getComputedStyle(root).getPropertyValue("--room").trim();
  post("web_app_set_header_color", { color }, 6.9);
  post("web_app_set_background_color", { color }, 6.1);
}

/** @param {string} kind @param {Record<string, number>} insets */
function inset(kind, insets) {
  for (const side of ["top", "right", "bottom", "left"]) {
    root.style.setProperty(`--${kind}-${side}`, `${Number(insets[side]) || 0}px`);
  }
}

/** @param {unknown} json @returns {any} */
function parsed(json) {
  try {
    return JSON.parse(String(json)) ?? {};
  } catch {
    return {};
  }
}
