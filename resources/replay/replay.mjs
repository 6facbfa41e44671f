// Gives a replay what radio buttons lack: Home and End, and a bar that can be dragged. All else is in web/steps.css.
// Each replay brings a copy of this script, and whichever finds one first takes it.

/** @param {HTMLElement} panel */
function enhance(panel) {
  const line = /** @type {HTMLElement} */ (panel.querySelector(".line"));
  const steps = /** @type {HTMLInputElement[]} */ ([...line.querySelectorAll(".bar > [id]")]);
  const last = steps.length - 1;
  const isList = () => panel.querySelector(".list :checked") !== null;
  /** @param {number} index */
  const choose = (index) => {
    const step = steps[Math.max(0, Math.min(index, last))];
    step.checked = true;
    step.focus({ preventScroll: !isList() });
  };
  delete panel.dataset.scripted;

  // In a comment that has the focus, these keys go on scrolling.
  panel.addEventListener("keydown", (event) => {
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (!isPlain || !(event.target instanceof HTMLInputElement) || (event.key !== "Home" && event.key !== "End")) return;
    event.preventDefault();
    choose(event.key === "Home" ? 0 : last);
  });

  // A press that stays where it is remains a click, and a finger that goes up or down scrolls the page.
  const slack = 4;
  /** @type {PointerEvent | null} */
  let press = null;
  let isDragging = false;
  line.style.setProperty("touch-action", "pan-y pinch-zoom", "important");
  line.addEventListener("pointerdown", (event) => {
    const { top, bottom } = line.getBoundingClientRect();
    const isOnBar = event.clientY >= top && event.clientY < bottom && !isList();
    press = isOnBar && event.button === 0 ? event : null;
    isDragging = false;
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId) return;
    if (Math.abs(event.clientX - press.clientX) > Math.max(slack, Math.abs(event.clientY - press.clientY))) isDragging = true;
    if (!isDragging) return;
    line.setPointerCapture(event.pointerId);
    const { left, width } = line.getBoundingClientRect();
    choose(Math.ceil((event.clientX - left) / width * last));
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (press = null), true);
}

for (const panel of document.querySelectorAll(".stonecell-steps[data-scripted]")) enhance(/** @type {HTMLElement} */ (panel));
