// A worker has no page. This is as much of one as SDL and our scripts ask for, so that a check
// runs on the same code and the same drivers as a player's game. It has to be imported first.

export const IS_HEADLESS = typeof document === "undefined";

const SAMPLE_RATE = 44100;
const nothing = () => {};

/** @type {{size: number, onaudioprocess?: ((event: object) => void) | null} | null} */
let processor = null;
let samplesDue = 0;

class Element extends EventTarget {
  width = 800;
  height = 600;
  style = { setProperty: nothing };
  dataset = {};
  classList = { add: nothing, toggle: nothing, contains: () => false };
  textContent = JSON.stringify({ name: "", modes: [], isClassGame: true, storagePrefix: "" });
  focus = nothing;
  setAttribute = nothing;
  replaceChildren = nothing;
  toDataURL = () => "";
  getBoundingClientRect = () => ({ left: 0, top: 0, width: this.width, height: this.height });
  getContext = () => ({ createImageData: blank, putImageData: nothing, drawImage: nothing });
}

class InputEvent extends Event {
  /**
   * @param {string} type
   * @param {object} [fields]
   */
  constructor(type, fields = {}) {
    super(type);
    for (const [name, value] of Object.entries(fields))
      Object.defineProperty(this, name, { value });
  }
}

class AudioContext {
  state = "running";
  sampleRate = SAMPLE_RATE;
  createGain = () => ({ gain: {}, connect: nothing, disconnect: nothing });
  close = nothing;

  /** @param {number} size */
  createScriptProcessor(size) {
    processor = Object.assign({ size }, { connect: nothing, disconnect: nothing });
    return processor;
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
function blank(width, height) {
  return { data: new Uint8ClampedArray(4 * width * height) };
}

/**
 * Has SDL mix so much sound, so that sounds end on time. Nothing is heard.
 * @param {number} seconds
 */
export function mixSound(seconds) {
  if (!processor) return;
  samplesDue += seconds * SAMPLE_RATE;
  for (; samplesDue >= processor.size; samplesDue -= processor.size) {
    processor.onaudioprocess?.({ outputBuffer: { numberOfChannels: 0 } });
  }
}

if (IS_HEADLESS) {
  const canvas = new Element();
  const find = (/** @type {string} */ name) => (/^#?canvas$/.test(name) ? canvas : new Element());
  const page = {
    window: globalThis,
    document: Object.assign(new Element(), {
      body: new Element(),
      getElementById: find,
      querySelector: find,
      createElement: () => new Element(),
      createTextNode: nothing,
    }),
    screen: { width: 1366, height: 768 },
    innerWidth: 800,
    innerHeight: 600,
    matchMedia: () => new Element(),
    MutationObserver: class {
      observe = nothing;
    },
    ImageData: class {},
    AudioContext,
    ...Object.fromEntries(["Keyboard", "Mouse", "Focus"].map((k) => [`${k}Event`, InputEvent])),
    ...Object.fromEntries(["alert", "confirm", "prompt"].map((name) => [name, nothing])),
    // What a program logs must not get among the results.
    console: new Proxy({}, { get: () => nothing, set: () => true }),
    // With these, Pyodide would look for its files on a disk.
    process: undefined,
    Deno: undefined,
  };
  for (const [name, value] of Object.entries(page)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
}
