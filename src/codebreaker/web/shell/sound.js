// Quiet notes, made in the page.

const VOLUME = 0.06;
/** @type {AudioContext | undefined} */
let context;

/** @param {Protocol.Sound} effect */
export function play({ pitches, length }) {
  // Without a gesture before it, the browser refuses and complains.
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  for (const [index, pitch] of pitches.entries()) {
    const start = context.currentTime + (index * length) / 1000;
    const end = start + length / 400;
    const note = new OscillatorNode(context, { frequency: 440, detune: 100 * pitch });
    const fading = new GainNode(context, { gain: 0 });
    fading.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    fading.gain.exponentialRampToValueAtTime(0.0001, end);
    note.connect(fading).connect(context.destination);
    note.start(start);
    note.stop(end);
  }
}
