// Asks for the status every second, and shows what has changed. Data enters the page only as text.
const INTERVAL_MS = 1000;
const PATIENCE_MS = 3000;
const MOST_ROWS = 100;
const HUES = 6;
const FIRST_USER_HUE = 2; // unlike those of the first devices

const $ = (id) => document.getElementById(id);
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function tinted(made, colour) {
  made.style.setProperty("--hue", `var(${colour})`);
  return made;
}

const key = (colour, text) => tinted(element("span", "key", text), colour);
const hue = (index) => `--hue${index % HUES}`;

const userHues = new Map();
function userHue(user) {
  if (!userHues.has(user)) userHues.set(user, hue(FIRST_USER_HUE + userHues.size));
  return userHues.get(user);
}

// Formats

const known = (format) => (value) => (Number.isFinite(value) ? format(value) : "–");
const count = known((value) =>
  value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 }));
const percent = known((part) => `${Math.round(100 * Math.min(part, 1))}%`);

// In the largest of the [size, name] units that the value reaches.
const scaled = (...units) => known((value) => {
  const [size, name] = units.findLast(([size]) => value >= size) ?? units[0];
  return `${count(value / size)} ${name}`;
});
const duration = scaled([1e-6, "µs"], [1e-3, "ms"], [1, "s"], [60, "min"], [3600, "h"], [86400, "d"]);
const bytes = scaled([2 ** 20, "MiB"], [2 ** 30, "GiB"]);

// Rates

// Interpolated in buckets whose bounds double. The last has no bound, so it counts as its floor.
function quantile(counts, firstBound, part) {
  let wanted = part * sum(counts, (n) => n);
  for (const [bucket, n] of counts.entries()) {
    const [low, high] = [bucket ? firstBound * 2 ** (bucket - 1) : 0, firstBound * 2 ** bucket];
    if (n > 0 && wanted <= n) return bucket < counts.length - 1 ? low + ((high - low) * wanted) / n : low;
    wanted -= n;
  }
  return NaN;
}

// Gives each device and session its rates since `earlier`. Without that, they are all NaN.
function addRates(status, earlier) {
  const seconds = status.uptime_seconds - earlier?.uptime_seconds;
  for (const device of status.devices) {
    const old = earlier?.devices[device.index] ?? device;
    const evaluations = device.evaluations - old.evaluations;
    device.rate = evaluations / seconds;
    device.busy = (device.busy_seconds - old.busy_seconds) / seconds;
    device.batch = evaluations / (device.batches - old.batches);
    device.waited = device.latency.sum_seconds - old.latency.sum_seconds;
    device.answers = device.latency.counts.map((n, bucket) => n - old.latency.counts[bucket]);
  }
  const oldSessions = new Map(earlier?.sessions.map((session) => [session.id, session]));
  for (const session of status.sessions) {
    const old = oldSessions.get(session.id) ?? { steps: 0, device_seconds: 0 };
    // A session's steps start again when its system is replaced.
    session.rate = (session.steps - (old.steps <= session.steps ? old.steps : 0)) / seconds;
    session.share = (session.device_seconds - old.device_seconds) / seconds;
  }
}

function sampleOf({ devices }) {
  const { counts, first_bound_seconds: firstBound } = devices[0].latency;
  const answers = counts.map((_, bucket) => sum(devices, (device) => device.answers[bucket]));
  return {
    rates: devices.map((device) => device.rate),
    mean: sum(devices, (device) => device.waited) / sum(answers, (n) => n),
    tail: quantile(answers, firstBound, 0.99),
  };
}

// The page

function showPlots(samples, deviceCount) {
  const now = samples.at(-1);
  const line = (name, colour, value) => ({
    name, colour, points: samples.map((sample) => [now.time - sample.time, value(sample)]),
  });
  const rates = Array.from({ length: deviceCount }, (_, i) =>
    line(`device ${i}`, hue(i), (sample) => sample.rates?.[i]));
  const latencies = [
    line("mean", hue(0), (sample) => sample.mean),
    line("99th percentile, estimated", hue(1), (sample) => sample.tail),
  ];
  for (const [id, lines, format, emptyTop] of [["rate", rates, count, 1], ["latency", latencies, duration, 1e-3]]) {
    $(`${id}-legend`).replaceChildren(...lines.map(({ colour, name }) => key(colour, name)));
    plot($(`${id}-plot`), lines, format, emptyTop);
  }
  $("rate").textContent = count(now.rates && sum(now.rates, (rate) => rate));
  $("latency").textContent = duration(now.mean);
}

// The device's busy time by user. The rest is that of sessions that are hidden, or have ended.
function userShares(device, sessions) {
  const shares = new Map();
  for (const { user, share } of sessions) shares.set(user, (shares.get(user) ?? 0) + share);
  const parts = [...shares].sort().map(([user, share]) => ({ user, share, colour: userHue(user) }));
  const rest = device.busy - sum(parts, (part) => part.share);
  if (rest > 0.02) parts.push({ user: "others", share: rest, colour: "--quiet" });
  return parts;
}

function deviceCard(device, sessions) {
  const parts = userShares(device, sessions);
  const segments = parts.map(({ share, colour }) => {
    const segment = tinted(element("div", ""), colour);
    segment.style.width = `${100 * share || 0}%`;
    return segment;
  });
  const figures = Object.entries({
    Busy: percent(device.busy),
    Batch: count(device.batch),
    Queue: count(device.queue),
    Memory: `${bytes(device.memory_used_bytes)} of ${bytes(device.memory_limit_bytes)}`,
    Errors: count(sum(Object.values(device.errors), (n) => n)),
    Restarts: count(device.restarts),
  }).map(([name, value]) => element("div", "", element("dt", "", name), element("dd", "", value)));
  const isOnline = device.state === "online";
  return element("section", "",
    element("header", "",
      element("h2", "", `${device.index} · ${device.name}`),
      element("span", isOnline ? "badge good" : "badge", device.state)),
    element("p", "quiet", [device.is_gpu ? "GPU" : "CPU", `driver ${device.driver}`, device.fft && `${device.fft} FFT`].filter(Boolean).join(" · ")),
    element("p", isOnline ? "quiet" : "fault", device.last_fault ? `Last fault: ${device.last_fault}` : ""),
    element("div", "bar", ...segments),
    element("div", "legend", ...parts.map(({ user, share, colour }) => key(colour, `${user} ${percent(share)}`))),
    element("dl", "", ...figures));
}

function sessionRow(session) {
  const figures = [
    session.job, session.rank, session.pid, session.device, count(session.atoms), count(session.rate),
    percent(session.share), bytes(session.device_bytes), duration(session.age_seconds),
  ];
  return element("tr", "",
    element("td", "words", key(userHue(session.user), session.user)),
    ...figures.map((figure) => element("td", "", figure ?? "–")),
    Object.assign(element("td", "words", session.label), { title: session.label }));
}

// The busiest, in an order that does not jump about.
function showSessions({ devices, sessions }) {
  const listed = [...sessions].sort((a, b) => b.share - a.share).slice(0, MOST_ROWS);
  listed.sort((a, b) => a.user.localeCompare(b.user) || a.job - b.job || a.rank - b.rank || a.id - b.id);
  $("sessions").replaceChildren(...listed.map(sessionRow));
  const total = sum(devices, (device) => device.sessions);
  $("unlisted").textContent = [
    total === 0 && "No session is open.",
    sessions.length > listed.length && `${sessions.length - listed.length} less busy are left out.`,
    total > sessions.length && `${total - sessions.length} of other users are hidden.`,
  ].filter(Boolean).join(" ");
}

function showHealth(verdict, alarm = "") {
  Object.assign($("health"), { textContent: verdict, className: verdict === "healthy" ? "badge good" : "badge" });
  Object.assign($("alarm"), { textContent: alarm, hidden: !alarm });
  document.body.classList.toggle("stale", Boolean(alarm));
  document.title = `${$("host").textContent} ${verdict} · forcemux`;
}

function showStatus(status) {
  $("host").textContent = status.host;
  $("about").textContent = `version ${status.version} · up ${duration(status.uptime_seconds)}`;
  const down = status.devices.filter((device) => device.state !== "online").length;
  showHealth(down ? `${down} of ${status.devices.length} devices down` : "healthy");
  $("devices").replaceChildren(...status.devices.map((device) =>
    deviceCard(device, status.sessions.filter((session) => session.device === device.index))));
  showSessions(status);
}

async function watch() {
  let samples = [];
  let earlier, heardAt;
  let deviceCount = 0;
  for (;;) {
    const status = await fetch("status", { signal: AbortSignal.timeout(PATIENCE_MS) })
      .then((response) => response.json())
      .catch(() => undefined);
    if (status) {
      const isSameDaemon = earlier?.pid === status.pid && earlier.uptime_seconds < status.uptime_seconds;
      addRates(status, isSameDaemon ? earlier : undefined);
      showStatus(status);
      [heardAt, deviceCount] = [new Date(), status.devices.length];
    } else {
      const since = heardAt ? ` What is shown is from ${heardAt.toLocaleString()}.` : "";
      showHealth("unreachable", `The daemon does not answer.${since} Still trying.`);
    }
    earlier = status;
    const time = Date.now() / 1000;
    samples = samples.filter((sample) => time - sample.time < MOST_SPAN_SECONDS);
    samples.push({ time, ...(status && sampleOf(status)) });
    showPlots(samples, deviceCount);
    await new Promise((resolve) => setTimeout(resolve, INTERVAL_MS));
  }
}

watch();
