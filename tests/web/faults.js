// Everything about the screen as it stands that a player could not read, or could not tap.
window.faults = () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (node) => `${node.getAttribute("class")} "${node.textContent.slice(0, 20)}"`;
  const whole = (node) => node.getBoundingClientRect();
  const clippers = (node) => {
    const found = [];
    for (let up = node.parentElement; up.id !== "app"; up = up.parentElement) {
      if (getComputedStyle(up).overflowY !== "visible") found.push(up);
    }
    return found;
  };
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const seen = (node) => clippers(node).map(whole).reduce(meet, whole(node));
  const solid = (box) => box.right - box.left > 1 && box.bottom - box.top > 1;
  const within = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const screen = whole(document.getElementById("app"));
  const faults = [];

  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode.parentElement;
    if (Number.parseFloat(getComputedStyle(node).fontSize) < 12) faults.push(`small: ${name(node)}`);
  }
  for (const node of all("#app button, #app input")) {
    const box = whole(node);
    if (solid(box) && box.height < 39.9) faults.push(`low: ${name(node)}`);
  }
  for (const node of all(".pill, .choice, .entry, .counter, .scores")) {
    const spills = node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 3;
    if (spills && !node.closest(".playing .result")) faults.push(`spills: ${name(node)}`);
  }
  for (const node of all("fieldset")) {
    if (getComputedStyle(node).display !== "block") faults.push(`too new a layout: ${name(node)}`);
  }
  const vital = all(
    ".plate, .move, .status, .controls button, .turn, .hand, .hands li, .over .scores li, .heading > *",
  );
  const others = all(
    ".bubble, .talk, .notes p, .moment, .passed, .placed, .panel, .counter, .result, .remote, .tools",
  );
  for (const node of [...vital, ...all(".panel > .buttons, .panel > .actions, .over .actions, .steps")]) {
    if (!within(whole(node), meet(screen, seen(node)))) faults.push(`out of sight: ${name(node)}`);
  }
  const boxes = new Map([...vital, ...others].map((node) => [node, seen(node)]));
  for (const node of vital) {
    for (const [other, box] of boxes) {
      if (node.contains(other) || other.contains(node)) continue;
      if (solid(meet(boxes.get(node), box))) faults.push(`${name(other)} covers ${name(node)}`);
    }
  }
  for (const card of all("[data-card]")) {
    const { left, right, top, bottom } = whole(card);
    if (left < 29.5 || right > screen.right - 29.5) faults.push(`at the edge: ${card.dataset.card}`);
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (hit !== card) faults.push(`cannot be tapped: ${card.dataset.card}`);
  }
  return [...new Set(faults)];
};
