// What the others say and throw: each is shown once, for a while, unless its sender is muted.

/** @import {PublicTable, Thing, Throw} from "./messages.js" */
import { preferences } from "./memory.js";

const BUBBLE_MILLISECONDS = 3500;
const FOR_EACH_CHARACTER = 120;
const THROWN_MILLISECONDS = 2600;
const MOST_HEARD = 20;
const MOST_MUTED = 200;

/** @type {Record<Thing, string>} */
export const THINGS = { flower: "🌹", applause: "👏", tea: "🍵", egg: "🥚", tomato: "🍅" };

/** @typedef {{seat: number, name: string, person: number | null, text: string, key: number}} Line */

export class Company {
  /** @param {(milliseconds: number, change: () => void) => void} later */
  constructor(later) {
    this.later = later;
    /** @type {Line[]} */
    this.bubbles = [];
    /** @type {Line[]} What has been said lately, oldest first. */
    this.heard = [];
    /** @type {Throw[]} */
    this.thrown = [];
    /** @type {number[]} */
    this.muted = preferences.recall("muted") ?? [];
    /** What is being typed. It is kept until the table has heard it. */
    this.draft = "";
  }

  /**
   * @param {PublicTable | undefined} before Nothing, on arriving at the table.
   * @param {PublicTable | undefined} now @param {number | null} own The reader's seat.
   * @returns {Throw[]} What has just been thrown.
   */
  follow(before, now, own) {
    if (!before || !now) {
      Object.assign(this, { bubbles: [], heard: [], thrown: [] });
      return [];
    }
    /** @template {{seat: number, key: number}} T @param {T[]} old @param {T[]} all */
    const fresh = (old, all) =>
      all.filter(
        ({ seat, key }) =>
          !old.some((each) => each.seat === seat && each.key >= key) &&
          !this.isMuted(now.seats[seat]?.person),
      );
    for (const said of fresh(before.said, now.said)) {
      const { name = "", person = null } = now.seats[said.seat] ?? {};
      const line = { ...said, name, person };
      if (said.seat === own) this.draft = "";
      this.heard = [...this.heard, line].slice(-MOST_HEARD);
      this.bubbles = [...this.bubbles.filter(({ seat }) => seat !== said.seat), line];
      this.later(BUBBLE_MILLISECONDS + FOR_EACH_CHARACTER * said.text.length, () => {
        this.bubbles = this.bubbles.filter((each) => each !== line);
      });
    }
    const thrown = fresh(before.thrown, now.thrown);
    this.thrown = [...this.thrown, ...thrown];
    if (thrown.length) {
      this.later(THROWN_MILLISECONDS, () => {
        this.thrown = this.thrown.filter((each) => !thrown.includes(each));
      });
    }
    return thrown;
  }

  /** @param {number | null | undefined} person */
  isMuted(person) {
    return this.muted.includes(person ?? 0);
  }

  /** @param {number} person */
  toggleMute(person) {
    const others = this.muted.filter((each) => each !== person);
    this.muted = this.isMuted(person) ? others : [...others, person].slice(-MOST_MUTED);
    preferences.keep("muted", this.muted);
    this.bubbles = this.bubbles.filter((line) => !this.isMuted(line.person));
    this.heard = this.heard.filter((line) => !this.isMuted(line.person));
  }
}
