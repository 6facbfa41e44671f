// Runs a timeline at a speed, for as long as it can be seen.

/** @import { Setup } from "./setup.mjs" */
/** @import { Timeline } from "./timeline.mjs" */

/** @typedef {ReturnType<typeof runnerOf>} Runner */

// In milliseconds. Of what does not fit into a frame, only a tenth of a second's worth is made up for later.
const LONGEST_FRAME = 30;

/**
 * @param {Element} board
 * @param {Setup} setup
 * @param {Timeline} timeline
 * @param {(work: () => void) => void} act does the work, and shows what came of it
 */
export function runnerOf(board, setup, timeline, act) {
  let [request, lastTime, owed, isSeen] = [0, 0, 0, false];

  // A reader who slows down wants to see each generation.
  /** @type {() => number} */
  const stride = () => (runner.rate < setup.rate ? 1 : setup.stride);

  function runStrides() {
    const deadline = performance.now() + LONGEST_FRAME;
    // Should a step be refused, the run is over.
    runner.isRunning = false;
    do {
      for (let i = 0; i < stride(); i++) {
        timeline.forward();
        if (timeline.now.isAuthors && timeline.now.steps === setup.stopAt) return;
      }
    } while (--owed >= 1 && performance.now() < deadline);
    owed = Math.min(owed, 0.5 + runner.rate / stride() / 10);
    runner.isRunning = true;
  }

  /** @param {number} time */
  function onFrame(time) {
    owed += (Math.min(250, time - (lastTime || time)) * runner.rate) / stride() / 1000;
    lastTime = time;
    if (owed >= 1) act(runStrides);
    if (runner.isRunning) request = requestAnimationFrame(onFrame);
  }

  const runner = {
    isRunning: false,
    /** In generations a second. */
    rate: setup.rate,

    /** @param {boolean} isRunning */
    run(isRunning) {
      cancelAnimationFrame(request);
      // Half a step is owed, so that frames that come a little early or late still take one each.
      [runner.isRunning, lastTime, owed] = [isRunning, 0, 0.5];
      if (isRunning && isSeen) request = requestAnimationFrame(onFrame);
    },
  };
  new IntersectionObserver((entries) => {
    isSeen = entries[entries.length - 1].isIntersecting;
    runner.run(runner.isRunning);
  }).observe(board);
  return runner;
}
