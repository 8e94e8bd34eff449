// What outlives a reload, apart for each account. Storage may be forbidden in a frame.

import { account } from "./telegram.js";

/** @param {() => Storage} storage */
function memory(storage) {
  return {
    /** @param {string} key @returns {any} */
    recall(key) {
      try {
        return JSON.parse(storage().getItem(`${account}/${key}`) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {unknown} value */
    keep(key, value) {
      try {
        storage().setItem(`${account}/${key}`, JSON.stringify(value));
      } catch {
        // The page works without it.
      }
    },
  };
}

/** Until the page is closed. */
export const sitting = memory(() => sessionStorage);
/** On this device, for good. */
export const preferences = memory(() => localStorage);
