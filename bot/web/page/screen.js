// The room that the page has, which decides between the upright and the sideways layout.

const DESIGNED_FOR = { tall: [360, 640], wide: [640, 360] };
const NARROWEST_SIDEWAYS = 540; // so that a keyboard does not turn an upright phone's layout

/** `across` and `down` are how much larger than designed things may be. */
export const screen = { width: 360, wide: false, across: 1, down: 1 };

/** @param {HTMLElement} app @param {() => void} redraw */
export function followScreen(app, redraw) {
  const measure = () => {
    const { clientWidth: width, clientHeight: height } = app;
    const wide = width > height && width >= NARROWEST_SIDEWAYS;
    const [least = 1, lowest = 1] = DESIGNED_FOR[wide ? "wide" : "tall"];
    const within = (/** @type {number} */ scale) => Math.max(0.8, Math.min(scale, 1.7));
    const across = within(Math.min(width / least, height / lowest));
    const down = within(Math.min(height / lowest, 1.2 * across));
    Object.assign(screen, { width, wide, across, down });
    app.className = wide ? "wide" : height < 480 ? "tall short" : "tall";
    app.style.setProperty("--u", `${across}px`);
    app.style.setProperty("--v", `${down}px`);
  };
  measure();
  new ResizeObserver(() => {
    measure();
    redraw();
  }).observe(app);
}
