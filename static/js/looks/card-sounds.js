/** The sounds of cards, made of filtered noise. It loads when chosen, so it imports nothing. */

/**
 * Paper rubbing or striking: noise in a band that sweeps, under a rise and a decay.
 * @param {BaseAudioContext} audio
 * @param {number} start
 * @param {{from: number, to: number, rise: number, fall: number, loud: number}} shape In hertz and seconds.
 */
function rustle(audio, start, { from, to, rise, fall, loud }) {
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ length: Math.ceil((rise + fall) * sampleRate), sampleRate });
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  // No two cards sound quite alike.
  const pitch = 0.9 + Math.random() * 0.2;
  const band = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.9 });
  band.frequency.setValueAtTime(from * pitch, start);
  band.frequency.exponentialRampToValueAtTime(to * pitch, start + rise + fall);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise.connect(band).connect(envelope(audio, start, rise, fall, loud));
  noise.start(start);
}

/**
 * @param {BaseAudioContext} audio
 * @param {number} start
 * @param {{pitch: number, fall: number, loud: number}} shape
 */
function tone(audio, start, { pitch, fall, loud }) {
  const wave = new OscillatorNode(audio, { frequency: pitch });
  wave.connect(envelope(audio, start, 0.003, fall, loud));
  wave.start(start);
  wave.stop(start + 0.003 + fall);
}

/**
 * @param {BaseAudioContext} audio
 * @param {number} start
 * @param {number} rise
 * @param {number} fall
 * @param {number} loud
 */
function envelope(audio, start, rise, fall, loud) {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loud, start + rise);
  volume.gain.exponentialRampToValueAtTime(0.001, start + rise + fall);
  volume.connect(audio.destination);
  return volume;
}

const SLIDE = { from: 1500, to: 3600, rise: 0.06, fall: 0.08, loud: 0.07 };
const PAT = { from: 1700, to: 700, rise: 0.002, fall: 0.06, loud: 0.4 };
const SNAP = { from: 4200, to: 1900, rise: 0.001, fall: 0.035, loud: 0.4 };
const FLICK = { from: 2400, to: 5200, rise: 0.025, fall: 0.03, loud: 0.12 };
/** The table under the card. */
const KNOCK = { pitch: 150, fall: 0.05, loud: 0.09 };

/** @type {Record<string, (audio: BaseAudioContext, start: number) => void>} */
export const SOUNDS = {
  move(audio, start) {
    rustle(audio, start, SLIDE);
    rustle(audio, start + 0.09, PAT);
    tone(audio, start + 0.09, KNOCK);
  },
  home(audio, start) {
    rustle(audio, start, FLICK);
    rustle(audio, start + 0.06, SNAP);
    tone(audio, start + 0.06, { ...KNOCK, pitch: 210 });
  },
  /** It follows the move that bared the card. */
  flip(audio, start) {
    rustle(audio, start + 0.14, FLICK);
    rustle(audio, start + 0.22, { ...SNAP, loud: 0.2 });
  },
  deal(audio, start) {
    for (let card = 0; card < 14; card++) {
      const at = start + card * 0.058 + Math.random() * 0.012;
      rustle(audio, at, { ...FLICK, loud: 0.06 });
      rustle(audio, at + 0.03, { ...PAT, loud: 0.15 + Math.random() * 0.12 });
    }
  },
  /** A riffle, and a chord over it. */
  win(audio, start) {
    for (let card = 0; card < 26; card++) {
      rustle(audio, start + 0.6 * (card / 26) ** 0.8, { ...SNAP, loud: 0.16 });
    }
    for (const [n, pitch] of [523, 659, 784, 1047].entries()) {
      tone(audio, start + 0.45 + n * 0.12, { pitch, fall: 0.9, loud: 0.06 });
    }
  },
};
