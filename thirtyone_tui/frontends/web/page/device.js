// The phone itself: its screen, its speaker, and the room that its keyboard leaves.

const CHIME_HERTZ = [659, 880];

let audio = null;
let video = null;
let isScreenWanted = false;

export function startDevice() {
  document.addEventListener("click", onTap); // browsers start sound and video only from a tap
  document.addEventListener("visibilitychange", playVideo);
  window.visualViewport?.addEventListener("resize", followViewport);
  window.visualViewport?.addEventListener("scroll", followViewport);
}

export function keepScreenOn(isWanted) {
  if (isWanted === isScreenWanted) return;
  isScreenWanted = isWanted;
  playVideo();
}

export function chime() {
  if (audio?.state !== "running") return;
  CHIME_HERTZ.forEach((frequency, index) => {
    const start = audio.currentTime + 0.14 * index;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.25, start, 0.005);
    volume.gain.setTargetAtTime(0, start + 0.04, 0.1);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  });
}

export function vibrate() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

function onTap() {
  if (navigator.audioSession) navigator.audioSession.type = "ambient"; // leaves music playing, and obeys the mute switch
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  playVideo();
}

/** Keeps the screen on by playing a video stream in view, since plain HTTP has no Wake Lock. */
function playVideo() {
  if (!isScreenWanted) return video?.pause();
  video ??= blankVideo();
  // Safari also wants a sound track that is not muted. This one is silent.
  if (navigator.audioSession && audio && video.muted) {
    video.srcObject.addTrack(audio.createMediaStreamDestination().stream.getAudioTracks()[0]);
    video.muted = false;
  }
  video.play().catch(() => {}); // the next tap tries again
}

function blankVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const element = Object.assign(document.querySelector("video"), { muted: true, srcObject: canvas.captureStream() });
  const paint = () => element.paused || pen.fillRect(0, 0, 2, 2); // a stream has a frame only when its canvas is painted
  element.addEventListener("play", paint);
  setInterval(paint, 2000);
  return element;
}

/** Fits the page above the iOS keyboard, which does not resize it. Zooming changes the same numbers, and is ignored. */
function followViewport() {
  const { height, offsetTop, scale } = window.visualViewport;
  const covered = scale > 1 ? 0 : Math.max(document.documentElement.clientHeight - height - offsetTop, 0);
  document.documentElement.style.setProperty("--keyboard", `${covered}px`);
  document.documentElement.style.setProperty("--visible", scale > 1 ? "100dvh" : `${height}px`);
}
