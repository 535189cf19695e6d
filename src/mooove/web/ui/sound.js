// Every sound is made here, from oscillators and noise.

import { recall, remember } from "../storage.js";

/**
 * @typedef {object} Note
 * @property {number[]} pitch the frequencies that it glides through
 * @property {number} length in seconds
 * @property {OscillatorType | "noise"} [wave]
 * @property {number} [at] seconds from now
 * @property {number} [volume]
 * @property {number[]} [mouth] the frequencies that a resonant filter glides through
 */

/** @param {number[]} pitches @param {number} gap @returns {Note[]} */
const tune = (pitches, gap) =>
  pitches.map((pitch, index) => ({ pitch: [pitch], length: gap * 2.2, at: index * gap }));

/** @param {number} at @param {number} pitch @returns {Note} */
const clack = (at, pitch) => ({ wave: "noise", pitch: [pitch], length: 0.05, at, volume: 0.5 });

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  tap: [{ pitch: [520, 700], length: 0.07 }],
  nope: [{ pitch: [220, 160], length: 0.18 }],
  pop: [{ wave: "sine", pitch: [300, 1100], length: 0.12 }],
  card: [{ wave: "noise", pitch: [1500, 5000], length: 0.13, volume: 0.25 }],
  dice: [0, 0.06, 0.15, 0.2, 0.31, 0.44].map((at, index) => clack(at, 1800 + (index % 3) * 700)),
  beam: [
    { wave: "sine", pitch: [240, 420, 330, 620, 500, 900], length: 0.8 },
    { wave: "sine", pitch: [246, 430, 338, 634, 512, 920], length: 0.8, volume: 0.1 },
  ],
  attack: [
    { wave: "sawtooth", pitch: [500, 70], length: 0.45, volume: 0.12 },
    { wave: "noise", pitch: [900, 120], length: 0.5, at: 0.15, volume: 0.6 },
  ],
  defend: [0, 0.18].map((at) => ({ wave: "square", pitch: [300, 520, 240], length: 0.12, at })),
  turn: tune([660, 880], 0.11),
  ribbon: tune([784, 988, 1175, 1568], 0.07),
  win: tune([523, 659, 784, 1047, 784, 1047, 1319], 0.13),
  moo: [
    {
      wave: "sawtooth",
      pitch: [105, 140, 148, 138, 96],
      mouth: [220, 420, 900, 700, 260],
      length: 1.2,
      volume: 0.3,
    },
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the page has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (isMuted() || !window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

export const isMuted = () => recall("muted", false);

/** @param {boolean} muted */
export const setMuted = (muted) => remember("muted", muted);

/** @param {Sound} name */
export function playSound(name) {
  if (audio?.state !== "running" || isMuted()) return;
  for (const note of SOUNDS[name]) playNote(audio, note);
}

/** @param {AudioContext} context @param {Note} note */
function playNote(context, { pitch, length, wave = "triangle", at = 0, volume = 0.16, mouth }) {
  const start = context.currentTime + at;
  /** @param {AudioParam} parameter @param {number[]} values */
  const glide = (parameter, values) => {
    parameter.setValueAtTime(values[0], start);
    values.slice(1).forEach((value, index, rest) => {
      parameter.exponentialRampToValueAtTime(value, start + (length * (index + 1)) / rest.length);
    });
  };
  const isNoise = wave === "noise";
  const source = isNoise ? noise(context, length) : new OscillatorNode(context, { type: wave });
  const filter = new BiquadFilterNode(context, { type: isNoise ? "bandpass" : "lowpass", Q: 4 });
  glide(filter.frequency, isNoise ? pitch : (mouth ?? [4000]));
  if (source instanceof OscillatorNode) glide(source.frequency, pitch);

  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume, start + length * 0.08);
  loudness.gain.linearRampToValueAtTime(volume * 0.7, start + length * 0.6);
  loudness.gain.linearRampToValueAtTime(0, start + length);
  source.connect(filter).connect(loudness).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

/** @param {AudioContext} context @param {number} seconds */
function noise(context, seconds) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * seconds), sampleRate });
  buffer.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = Math.random() * 2 - 1;
  });
  return new AudioBufferSourceNode(context, { buffer });
}
