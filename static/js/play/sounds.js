/** Quiet sounds, made on the spot so that there is nothing to download. */

import { prefers } from "../site/preferences.js";

/** Pitches in hertz, and how long each rings. */
const SOUNDS = {
  move: { notes: [190], seconds: 0.06 },
  home: { notes: [660], seconds: 0.16 },
  win: { notes: [523, 659, 784, 1047], seconds: 0.5 },
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!prefers("sounds") || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const { notes, seconds } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * 0.12;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.07, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
