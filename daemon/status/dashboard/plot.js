// Draws lines over the last few minutes on a canvas.
const LEAST_SPAN_SECONDS = 30;
const MOST_SPAN_SECONDS = 600;

// 1, 2 or 5 times a power of ten, so that at most four steps reach `top`.
function tickStep(top) {
  const power = 10 ** Math.floor(Math.log10(top / 4));
  return power * [1, 2, 5, 10].find((factor) => 4 * factor * power >= top);
}

// The unbroken stretches of a line. A value that is not finite is a gap, and is never bridged.
function stretches(points) {
  const all = [[]];
  for (const point of points) {
    if (Number.isFinite(point[1])) all.at(-1).push(point);
    else all.push([]);
  }
  return all.filter((stretch) => stretch.length > 0);
}

function drawStretch(pen, corners, floor) {
  pen.beginPath();
  for (const corner of [corners[0], ...corners]) pen.lineTo(...corner);
  pen.stroke();
  pen.lineTo(corners.at(-1)[0], floor);
  pen.lineTo(corners[0][0], floor);
  pen.globalAlpha = 0.08;
  pen.fill();
  pen.globalAlpha = 1;
}

// Each line is {colour, points}, with a CSS variable's name and [seconds ago, value] pairs.
function plot(canvas, lines, format, emptyTop) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(canvas);

  const points = lines.flatMap((line) => line.points);
  const oldest = Math.max(LEAST_SPAN_SECONDS, ...points.map(([age]) => age));
  const span = Math.min(MOST_SPAN_SECONDS, LEAST_SPAN_SECONDS * Math.ceil(oldest / LEAST_SPAN_SECONDS));
  const highest = Math.max(0, ...points.map(([, value]) => value).filter(Number.isFinite)) || emptyTop;
  const step = tickStep(highest);
  const steps = Math.ceil(highest / step);
  const [left, right, top, floor] = [56, width - 2, 12, height - 20];
  const x = (age) => right - ((right - left) * age) / span;
  const y = (value) => floor - ((floor - top) * value) / (steps * step);

  pen.font = `11px ${style.fontFamily}`;
  pen.textAlign = "right";
  for (let tick = 0; tick <= steps; tick++) {
    pen.fillStyle = style.getPropertyValue("--rule");
    pen.fillRect(left, Math.round(y(tick * step)), right - left, 1);
    pen.fillStyle = style.getPropertyValue("--quiet");
    pen.fillText(tick ? format(tick * step) : "0", left - 8, y(tick * step) + 4);
  }
  for (const [age, align] of [[0, "right"], [span / 2, "center"], [span, "left"]]) {
    pen.textAlign = align;
    pen.fillText(age ? `${age} s ago` : "now", x(age), height - 4);
  }

  pen.lineWidth = 2;
  pen.lineJoin = pen.lineCap = "round";
  for (const line of lines) {
    pen.strokeStyle = pen.fillStyle = style.getPropertyValue(line.colour);
    for (const stretch of stretches(line.points))
      drawStretch(pen, stretch.map(([age, value]) => [x(age), y(value)]), floor);
  }
}
