// Touches the cards of each play of each case, in several orders, and returns what went wrong.
async ([cases, shuffles]) => {
  const base = document.querySelector("script[type=module]").src;
  const { afterTap, arrange, lettersOf, lifted, NOTHING, otherMeaning } = await import(
    new URL("selection.js", base)
  );
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647);
  const shuffled = (all) =>
    all
      .map((each) => [random(), each])
      .sort((a, b) => a[0] - b[0])
      .map(([, each]) => each);
  const ids = (cards) => String(cards.map(({ id }) => id).sort());
  const tally = { plays: 0, orders: 0, besideTheirRank: 0, wrong: [] };

  for (const { hand, plays, toBeat } of JSON.parse(cases)) {
    const held = arrange(hand, new Map(hand.cards.map((name) => [name, random() / 2 ** 31])));
    const choosing = { held, plays, toBeat, secret: hand.warning ? hand.guardCard : null };
    for (const play of plays.filter((each) => !toBeat || each.length === toBeat)) {
      const pool = shuffled(held);
      const take = (rank) => pool.splice(pool.findIndex((card) => card.rank === rank), 1)[0];
      const cards = [...play].map(take);
      const others = Array.from({ length: shuffles }, () => shuffled(cards));
      tally.plays += 1;
      for (const order of [cards, [...cards].reverse(), ...others]) {
        const choice = order.reduce((before, card) => afterTap(choosing, before, card), NOTHING);
        let chosen = lifted(choosing, choice);
        const isSecret = (card) => card.name === choosing.secret && !cards.includes(card);
        if (chosen.some(isSecret)) tally.wrong.push(["lifts the guard card", ids(order)]);
        // One touch of a lead lifts the whole rank, and the one card has a button of its own.
        if (!toBeat && play.length === 1 && /^(.)\1+$/.test(lettersOf(chosen))) {
          chosen = otherMeaning(choosing, choice) ?? [];
          tally.besideTheirRank += 1;
        }
        tally.orders += 1;
        if (ids(chosen) !== ids(cards)) tally.wrong.push([hand.cards, ids(order), ids(chosen)]);
      }
    }
  }
  return { ...tally, wrong: tally.wrong.slice(0, 5) };
};
