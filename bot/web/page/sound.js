// The table's sounds, made with Web Audio, and the voice that calls the plays.

/** @import {Cue} from "./cues.js" */
import { language } from "./words.js";

const VOLUME = 0.5;
const BETWEEN_CUES = 0.22; // seconds

/** @type {AudioContext | null} */
let audio = null;
/** @type {AudioBuffer | null} */
let hiss = null;

/** Each takes the time at which to start. The tunes keep to the pentatonic scale.
 * @type {Record<string, (at: number) => void>} */
const SOUNDS = {
  deal(at) {
    for (let n = 0; n < 12; n += 1) rustle(at + 0.05 * n, 0.04, 2600 + 120 * (n % 3), 0.35);
  },
  play(at) {
    rustle(at, 0.07, 1900, 0.8);
    tone(at, 170, 0.08, 0.5, "sine", 80);
  },
  pass(at) {
    for (const late of [0, 0.11]) tone(at + late, 260, 0.06, 0.35, "sine", 170);
  },
  turn: (at) => tune(at, [784, 1175], 0.11, 0.4, "sine"),
  tick: (at) => tone(at, 1320, 0.05, 0.3, "triangle"),
  "nearly-out": (at) => tune(at, [988, 740, 988, 740], 0.1, 0.12, "square", 0.1),
  crown(at) {
    gong(at, 147);
    tune(at + 0.15, [392, 523, 659, 784], 0.1, 0.45);
  },
  reveal(at) {
    tone(at, 220, 0.3, 0.12, "sawtooth", 880);
    gong(at + 0.28, 196);
  },
  egg(at) {
    tone(at, 320, 0.12, 0.5, "sine", 900);
    tune(at + 0.14, [1319, 1568], 0.07, 0.2, "sine");
  },
  out: (at) => tune(at, [659, 784, 1047], 0.08, 0.3),
  win: (at) => tune(at, [523, 587, 659, 784, 880, 1047], 0.1, 0.55),
  sweep(at) {
    gong(at, 131);
    tune(at + 0.1, [523, 659, 784, 1047, 880, 1047, 1319, 1568], 0.1, 0.6);
  },
  loss: (at) => tune(at, [440, 392, 330, 262, 220], 0.19, 0.5),
  draw: (at) => tune(at, [523, 587, 523], 0.16, 0.4),
  gift: (at) => tune(at + 0.45, [1047, 1319, 1568], 0.06, 0.25, "sine"),
  splat(at) {
    rustle(at + 0.45, 0.16, 700, 0.9);
    tone(at + 0.45, 200, 0.14, 0.4, "sine", 60);
  },
  other: (at) => tune(at, [587, 880], 0.09, 0.3),
};

/** A phone allows sound only from a touch, so each touch calls this while sound is on. */
export function wakeSound() {
  const Context = window.AudioContext ?? /** @type {any} */ (window).webkitAudioContext;
  if (!audio && Context) {
    audio = new Context();
    // iOS lets a page speak later only if it first did so within a touch.
    window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  }
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

/** Stops whatever is sounding. */
export function hush() {
  audio?.close();
  audio = null;
  window.speechSynthesis?.cancel();
}

/** @param {Cue[]} cues */
export function sound(cues) {
  if (audio?.state !== "running") return;
  const { currentTime } = audio;
  cues.forEach(({ kind }, n) => {
    (SOUNDS[kind] ?? SOUNDS.other)?.(currentTime + BETWEEN_CUES * n);
  });
  const calls = cues.flatMap(({ spoken }) => spoken ?? []).slice(-2);
  if (calls.length) speak(calls.join(", "));
}

/** Only a voice on the device will do: another would send the words elsewhere. @param {string} text */
function speak(text) {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (each) => each.localService && each.lang.startsWith(language()),
  );
  const voice = voices.find((each) => /[-_](CN|US)/.test(each.lang)) ?? voices[0];
  if (!voice) return;
  if (speechSynthesis.pending) speechSynthesis.cancel(); // it never falls behind the play
  const call = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(call, { voice, lang: voice.lang, rate: 1.15 }));
}

/** @param {number} at @param {number[]} pitches @param {number} apart @param {number} seconds @param {OscillatorType} [wave] */
function tune(at, pitches, apart, seconds, wave = "triangle", loudness = 0.35) {
  pitches.forEach((pitch, n) => {
    tone(at + apart * n, pitch, seconds, loudness, wave);
  });
}

/** @param {number} at @param {number} pitch */
function gong(at, pitch) {
  [1, 1.48, 2.09, 2.92, 4.1].forEach((partial, n) => {
    tone(at, pitch * partial, 1.3 - 0.2 * n, 0.35 / (n + 1), "sine");
  });
}

/** @param {number} at @param {number} pitch @param {number} seconds @param {number} loudness @param {OscillatorType} wave */
function tone(at, pitch, seconds, loudness, wave, endPitch = pitch) {
  if (!audio) return;
  const source = audio.createOscillator();
  source.type = wave;
  source.frequency.setValueAtTime(pitch, at);
  source.frequency.exponentialRampToValueAtTime(endPitch, at + seconds);
  source.connect(fading(audio, at, seconds, loudness));
  source.start(at);
  source.stop(at + seconds);
}

/** @param {number} at @param {number} seconds @param {number} pitch @param {number} loudness */
function rustle(at, seconds, pitch, loudness) {
  if (!audio) return;
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    const samples = hiss.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }
  const [source, filter] = [audio.createBufferSource(), audio.createBiquadFilter()];
  source.buffer = hiss;
  filter.type = "bandpass";
  filter.frequency.value = pitch;
  source.connect(filter);
  filter.connect(fading(audio, at, seconds, loudness));
  source.start(at);
  source.stop(at + seconds);
}

/** @param {AudioContext} context @param {number} at @param {number} seconds @param {number} loudness */
function fading(context, at, seconds, loudness) {
  const node = context.createGain();
  node.gain.setValueAtTime(0.001, at);
  node.gain.exponentialRampToValueAtTime(VOLUME * loudness, at + 0.006);
  node.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  node.connect(context.destination);
  return node;
}
