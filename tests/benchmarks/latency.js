// Milliseconds from a move to the browser having painted the picture that results. The move is of
// the first slider, or of a mouse that is already held down on the picture.
async ([cell, fractions, how]) => {
  const slider = cell.querySelector(".noUi-target").noUiSlider;
  const { min, max } = slider.options.range;
  const canvas = cell.querySelector("canvas");
  function move(fraction) {
    if (how !== "drag") return slider.set(min + (max - min) * fraction);
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [clientX, clientY] = [left + width * (0.15 + 0.3 * fraction), top + height * (0.8 - 0.6 * fraction)];
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
  }
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const paint = () => new Promise((done) => requestAnimationFrame(() => {
    const channel = new MessageChannel(); // a message is handled once this frame is drawn
    channel.port1.onmessage = done;
    channel.port2.postMessage(0);
  }));

  // A new picture arrives as a canvas being drawn on, or as an image finishing loading.
  let arrived = () => {};
  const original = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    original.apply(this, args);
    if (cell.contains(this.canvas)) arrived();
  };
  const loaded = () => arrived();
  cell.addEventListener("load", loaded, true);

  const times = [];
  // Without a pause: a new value at every refresh of the screen, and the time between pictures.
  if (how === "steady") {
    let last = null;
    arrived = () => {
      if (last) times.push(performance.now() - last);
      last = performance.now();
    };
    for (let i = 0; i < 90; i++) await paint().then(() => move(fractions[i % fractions.length]));
    await pause(300);
  }
  for (const fraction of how === "steady" ? [] : fractions) {
    await pause(40 + Math.random() * 17); // idle, and at no set moment in the screen's refresh
    const picture = new Promise((done) => (arrived = done));
    const start = performance.now();
    move(fraction);
    await Promise.race([picture, pause(10000).then(() => Promise.reject("no new picture"))]);
    await paint();
    times.push(performance.now() - start);
  }
  CanvasRenderingContext2D.prototype.drawImage = original;
  cell.removeEventListener("load", loaded, true);
  return times;
}
