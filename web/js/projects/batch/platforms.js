// How schools' platforms name the files in a class's download.

/**
 * @typedef {object} Sender What a platform says of one hand-in.
 * @property {string} platform
 * @property {string} name
 * @property {Record<string, string>} ids
 * @property {number | null} time
 * @property {boolean} isLate
 * @property {number} [serial] higher for each of a student's versions
 */

const WEB_PAGE = String.raw`(?=(?:text|link)\.html$)`;
/** Each is followed by the student's own path. `id` is stored under the key beside it. */
const LAYOUTS = [
  ["Moodle", "moodle", String.raw`(?<name>[^/]+)_(?<id>\d+)_assignsubmission_[a-z]+(?:_?/|_)`],
  [
    "Blackboard",
    "username",
    String.raw`(?<task>[^/]+)_(?<id>[^_/]+)_attempt_(?<date>\d{4}[\d-]+)(?:_|(?=\.txt$))`,
  ],
  ["Canvas", "anonymous", String.raw`(?<late>LATE_)?(?<id>anon_[a-z\d]{5})_(?:\d+_|${WEB_PAGE})`],
  [
    "Canvas",
    "canvas",
    String.raw`(?<name>[^_/]+)(?<late>_LATE)?_(?<id>\d{3,})_(?:(?<upload>\d{3,})_|${WEB_PAGE})`,
  ],
  [
    "Brightspace",
    "brightspace",
    String.raw`(?<id>\d+)-\d+ - (?<name>[^/]+?) ?- (?<date>(?:(?! - )[^/])*\b20\d\d\b[^/]*?)(?: - |/)`,
  ],
  [
    "Schoology",
    "schoology",
    String.raw`(?<name>[^/]+?)(?: - (?<id>[^/]*))?/Revision (?<version>\d+)(?<late> - Late)?[^/]*/`,
  ],
  [
    "Teams",
    "",
    String.raw`Submitted files/(?<name>[^/]+)/(?<task>[^/]+)/(?:Version (?<version>\d+)/)?`,
  ],
  ["Teams", "", String.raw`(?<name>[^/]+)/(?<task>[^/]+)/Vers[^ /]+ (?<version>\d+)/`],
].map(([platform, key, start]) => ({ platform, key, pattern: new RegExp(`^${start}(?=.)`, "i") }));

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const CLOCK = /\b(\d\d?)[:_.-]?(\d\d)(?:[:_.-]?(\d\d))?\s*(?:([ap])\.?m\.?)?$/i;

/**
 * Takes a platform's part off the start of a path. Files with one `group` were sent together.
 * @param {string} path
 */
export function splitPath(path) {
  const layout = LAYOUTS.find(({ pattern }) => pattern.test(path));
  const match = layout?.pattern.exec(path);
  if (!layout || !match?.groups) return null;
  const { platform, key } = layout;
  const { id = "", name = id, date = "", late, task = "", version = "", upload } = match.groups;
  /** @type {Sender} */
  const sender = {
    platform,
    name,
    ids: id ? { [key]: id } : {},
    time: readTime(date),
    isLate: Boolean(late),
    serial: Number(upload ?? version),
  };
  const own = path.slice(match[0].length);
  return {
    sender,
    group: [id, name, task, version, sender.time ?? date].join("/"),
    prefix: match[0],
    // Canvas numbers a file that is sent again, and no module's name can have a hyphen.
    own: path.includes("/") ? own : own.replace(/-\d+(\.py)$/i, "$1"),
  };
}

/**
 * Reads a date whose order is plain, in this computer's time zone: 2026-11-13-14-30-00,
 * "Nov 13, 2026 230 PM" or "Friday, 13 November 2026, 2:30 PM". Any other is null.
 * @param {string} text
 */
export function readTime(text) {
  const digits = text.match(/^(\d{4})-(\d\d)-(\d\d)[-T ](\d\d)[-:_]?(\d\d)(?:[-:_]?(\d\d))?/);
  if (digits) {
    const [year, month, ...rest] = digits.slice(1).map((each) => Number(each ?? 0));
    return new Date(year, month - 1, ...rest).getTime();
  }
  const [, date = "", year, clock = ""] = text.trim().match(/^(.+?)\b(20\d\d)\b(.*)$/) ?? [];
  const month = MONTHS.findIndex((name) => new RegExp(`\\b${name}`, "i").test(date));
  const [day] = date.match(/\d+/) ?? [];
  const [, hour, minute, second = 0, half] = clock.match(CLOCK) ?? [];
  if (month < 0 || !day || !hour) return null;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return new Date(+year, month, +day, hours, +minute, +second).getTime();
}
