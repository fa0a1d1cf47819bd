// The size of the code, the brief and the output, and whether long lines wrap. Both are remembered.

import { Records } from "../host/records.js";
import { attempt } from "../support/attempt.js";
import { field, part } from "../ui/dom.js";

const [NAME, VERSION] = ["studio", 1];
const PERCENTS = [85, 100, 115, 130, 150, 175, 200, 250, 300];

/** @param {() => void} onChange */
export function connectTextSize(onChange) {
  const records = new Records("recess:");
  const text = records.read(NAME);
  const record = attempt(() => JSON.parse(text ?? ""));
  const stored = record?.version === VERSION ? record.values : null;
  let size = PERCENTS.includes(stored?.size) ? stored.size : 100;
  const wrap = field("wrap");
  wrap.checked = stored?.wrap !== false;
  if (text && !stored) records.setAside(NAME);

  const show = () => {
    part("studio").style.setProperty("--zoom", String(size / 100));
    part("studio").classList.toggle("wrap", wrap.checked);
    part("text-percent").textContent = `${size}%`;
    onChange();
  };
  const change = (/** @type {number} */ by) => {
    size = PERCENTS[PERCENTS.indexOf(size) + by] ?? size;
    records.write(NAME, JSON.stringify({ version: VERSION, values: { size, wrap: wrap.checked } }));
    show();
  };
  part("smaller").onclick = () => change(-1);
  part("larger").onclick = () => change(1);
  wrap.onchange = () => change(0);
  show();
}
