// Opens a Mini App in a frame, and answers it as Telegram's web clients do.

const SANDBOX = "allow-scripts allow-same-origin allow-popups allow-forms allow-modals";
const THEMES = {
  light: { bg_color: "#ffffff", text_color: "#000000", button_color: "#2078c4" },
  dark: { bg_color: "#1b2733", text_color: "#eef2f6", button_color: "#6cb5f3" },
};
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/**
 * What each client takes a tapped address for. It raises the open app if that is the same.
 * @type {Record<string, (tapped: string) => string>}
 */
const APP_OF_ADDRESS = {
  android: (tapped) => tapped,
  desktop: (tapped) => (tapped.includes("?startapp=") ? tapped : "any web_app button"),
  webA: (tapped) => (tapped.includes("?startapp=") ? "any startapp link" : tapped),
};

const dark = matchMedia("(prefers-color-scheme: dark)");
const theme = () => THEMES[dark.matches ? "dark" : "light"];

export class MiniApp {
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  #tapped = "";
  #root;
  #askToWrite;
  #follow;

  /**
   * @param {HTMLElement} root Holds the buttons `.back`, `.minimise` and `.close`.
   * @param {(url: string) => void} follow Opens a link to Telegram.
   * @param {() => boolean} askToWrite Asks whether the bot may write, and tells it if so.
   */
  constructor(root, follow, askToWrite) {
    this.#root = root;
    this.#follow = follow;
    this.#askToWrite = askToWrite;
    this.#part(".close").onclick = () => this.close();
    this.#part(".back").onclick = () => this.#emit("back_button_pressed");
    this.#part(".minimise").onclick = () => {
      this.#emit("visibility_changed", { is_visible: !root.classList.toggle("minimised") });
    };
    dark.addEventListener("change", () => this.#answer("web_app_request_theme"));
    new ResizeObserver(() => this.#answer("web_app_request_viewport")).observe(root);
    addEventListener("message", ({ source, data }) => {
      if (!source || source !== this.#frame?.contentWindow) return;
      const { eventType, eventData } = JSON.parse(data);
      this.#answer(eventType, eventData);
    });
  }

  /**
   * Opens the app, or raises the open one and ignores the address, as the client would.
   * @param {string} url With its launch parameters.
   * @param {string} tapped The address of the `web_app` button, or the `startapp` link.
   * @param {string} client
   * @returns {boolean} Whether a new address was ignored.
   */
  launch(url, tapped, client) {
    const appOf = APP_OF_ADDRESS[client];
    if (!this.#frame || !appOf || appOf(tapped) !== appOf(this.#tapped)) {
      this.open(url);
      this.#tapped = tapped;
    } else if (this.#root.classList.contains("minimised")) {
      this.#part(".minimise").click();
    }
    return tapped !== this.#tapped;
  }

  /** @param {string} url With its launch parameters. */
  open(url) {
    this.close();
    const frame = document.createElement("iframe");
    frame.title = "Mini App";
    frame.setAttribute("sandbox", SANDBOX);
    frame.src = `${url}&tgWebAppThemeParams=${encodeURIComponent(JSON.stringify(theme()))}`;
    this.#frame = frame;
    this.#root.append(frame);
    this.#root.hidden = false;
  }

  close() {
    this.#frame?.remove();
    this.#frame = null;
    this.#root.hidden = true;
    this.#root.classList.remove("minimised", "fullscreen");
    this.#part(".back").hidden = true;
  }

  /** A method that it does not know gets no answer. @param {string} method @param {any} [data] */
  #answer(method, data = {}) {
    const height = this.#frame?.clientHeight;
    switch (method) {
      case "web_app_request_theme":
        return this.#emit("theme_changed", { theme_params: theme() });
      case "web_app_request_viewport":
        return this.#emit("viewport_changed", { height, is_state_stable: true, is_expanded: true });
      case "web_app_request_safe_area":
        return this.#emit("safe_area_changed", NO_INSETS);
      case "web_app_request_content_safe_area":
        return this.#emit("content_safe_area_changed", NO_INSETS);
      case "web_app_request_write_access": {
        const status = this.#askToWrite() ? "allowed" : "cancelled";
        return this.#emit("write_access_requested", { status });
      }
      case "web_app_request_fullscreen":
      case "web_app_exit_fullscreen": {
        const on = this.#root.classList.toggle("fullscreen", method.includes("request"));
        return this.#emit("fullscreen_changed", { is_fullscreen: on });
      }
      case "web_app_setup_back_button":
        this.#part(".back").hidden = !data.is_visible;
        return;
      case "web_app_set_header_color":
        return this.#root.style.setProperty("--header", data.color);
      case "web_app_open_tg_link":
        return this.#follow(`https://t.me${data.path_full}`);
      case "web_app_close":
        return this.close();
    }
  }

  /** @param {string} eventType @param {object} [eventData] */
  #emit(eventType, eventData) {
    this.#frame?.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), "*");
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }
}
