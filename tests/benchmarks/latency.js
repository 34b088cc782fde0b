// Milliseconds from setting a slider to the browser having painted the picture that results.
async ([cell, fractions]) => {
  const slider = cell.querySelector(".noUi-target").noUiSlider;
  const { min, max } = slider.options.range;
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
  for (const fraction of fractions) {
    await pause(40 + Math.random() * 17); // idle, and at no set moment in the screen's refresh
    const picture = new Promise((done) => (arrived = done));
    const start = performance.now();
    slider.set(min + (max - min) * fraction);
    await Promise.race([picture, pause(10000).then(() => Promise.reject("no new picture"))]);
    await paint();
    times.push(performance.now() - start);
  }
  CanvasRenderingContext2D.prototype.drawImage = original;
  cell.removeEventListener("load", loaded, true);
  return times;
}
