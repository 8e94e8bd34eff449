// Plays at the page from within it, for engines that Playwright cannot drive.

window.failures = [];
window.movesMade = 0;
addEventListener("error", ({ message }) => failures.push(message));
addEventListener("unhandledrejection", ({ reason }) => failures.push(String(reason)));

const usable = (selector) => document.querySelector(`${selector}:enabled`);

window.tap = (action) => {
  const control = usable(`[data-action="${action}"]`);
  control?.click();
  return Boolean(control);
};

// Touches a card, as a finger would, before it takes the hint. Returns whether the deal is over.
window.playOn = () => {
  if (usable("[data-action=confirm]")) tap("confirm");
  else if (usable("[data-action=pass].advised") || usable("[data-action=ready]")) {
    movesMade += tap("pass") || tap("ready");
  } else if (usable("[data-action=play]") && window.hinted) {
    movesMade += tap("play");
    window.hinted = false;
  } else if (usable("[data-action=hint]")) {
    const card = document.querySelector("[data-card]");
    const wasFirm = card.matches(".firm");
    for (const type of ["pointerdown", "pointerup"]) {
      card.dispatchEvent(new PointerEvent(type, { bubbles: true }));
    }
    if (card.matches(".firm") === wasFirm) failures.push("a touch did nothing");
    card.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true })); // what follows is no touch
    window.hinted = tap("hint");
  }
  return Boolean(document.querySelector(".result"));
};
