// Turns the still of a Life pattern into a player. Every figure brings a copy of this script, and whichever copy finds
// a figure first takes it. Pages leave out the lines that hold only a comment.
(() => {
  "use strict";

  /**
   * Cells are counted from the top left of the field, which lies at (left, top) in the pattern's own coordinates.
   * @typedef {object} Setup
   * @property {string} rle
   * @property {string} rule
   * @property {string} table hexadecimal: what becomes of a cell, by its neighbours' bits and 256 for itself
   * @property {number} heeded the bits of the neighbours that count
   * @property {string} generation
   * @property {string} left
   * @property {string} top
   * @property {number} torusWidth 0 on the plane
   * @property {number} torusHeight
   * @property {number} delay in milliseconds
   * @property {number} mostCells
   */
  /** @typedef {{ left: number, top: number, width: number, height: number }} Torus A width of 0 is the plane. */
  /** @typedef {{ cells: number[], generation: bigint, table: number[], heeded: number, torus: Torus }} State */
  /** @typedef {[number, number]} Point */

  const SELF = 256;
  const FAR = 2 ** 25;
  // Clockwise from the north, in the order of the bits.
  const AROUND = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
  /** @type {Record<number, string>} */
  const SUFFIXES = { 255: "", 221: "H", 85: "V" };

  /** @type {(x: number, y: number) => number} */
  const keyOf = (x, y) => (y + FAR) * 2 * FAR + x + FAR;
  /** @type {(key: number) => Point} */
  const pointOf = (key) => [(key % (2 * FAR)) - FAR, Math.floor(key / (2 * FAR)) - FAR];
  /** @type {(bits: number) => number} */
  const countOf = (bits) => (bits ? (bits & 1) + countOf(bits >> 1) : 0);
  /** @type {(points: Point[], axis: number) => Point} */
  const extent = (points, axis) =>
    points.reduce(([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])], [FAR, -FAR]);

  /**
   * Reads RLE, plaintext or Life 1.05, and throws at anything else.
   * @param {string} text
   * @param {number} mostCells
   */
  function read(text, mostCells) {
    /** @type {Point[]} */
    const points = [];
    const rows = text.split(/\r\n?|\n/);
    const lines = rows.map((line) => line.trim());
    const isPicture = lines.every((line) => /^([#!].*|[.oO*]*|[oO*\s]*)$/.test(line));
    // Where no row has a dot, spaces are the dead cells.
    const isSpaced = isPicture && !lines.some((line) => /^[oO*]*\./.test(line));
    const hasBlocks = lines.some((line) => /^#(P\s|Life)/.test(line));
    let [x, y, left, rule, digits, hasEnded] = [0, 0, 0, "", "", false];
    lines.forEach((line, index) => {
      if (hasEnded) return;
      /** @param {string} cause */
      const fail = (cause) => {
        throw new Error(`Line ${index + 1}: ${cause}.`);
      };
      const block = /^#P\s+(-?\d+)\s+(-?\d+)/.exec(line);
      if (block) [x, y, left] = [+block[1], +block[2], +block[1]];
      rule = /^(?:x\s*=.*rule\s*=|#R(?=\s+\S+$)|!\s*Rule:)\s*(\S+)/i.exec(line)?.[1] ?? rule;
      if (line === "#N" && hasBlocks) rule = "23/3";
      if (/^[#!]/.test(line) ? isPicture || line[0] === "#" : /^x\s*=/i.test(line) || (hasBlocks && !line)) return;
      const row = isSpaced ? rows[index].replace(/\s/g, ".") : line;
      for (const letter of isPicture ? row + "$" : line.replace(/\s/g, "")) {
        if (/\d/.test(letter)) {
          digits += letter;
          continue;
        }
        const count = +digits || 1;
        digits = "";
        hasEnded = letter === "!";
        if (hasEnded) break;
        if (letter === "$") [x, y] = [left, y + count];
        else if ("b.".includes(letter)) x += count;
        else if (!"oO*".includes(letter)) fail(`"${letter}" is not a cell`);
        else if (points.length + count > mostCells) fail(`there are more than ${mostCells} cells`);
        else for (let i = 0; i < count; i++) points.push([x++, y]);
        if (Math.abs(x) + Math.abs(y) > FAR / 4) fail("the pattern is too wide");
      }
    });
    if (digits || !(isPicture || hasEnded)) throw new Error("This is not whole RLE, plaintext or Life 1.05.");
    const [name, grid] = rule.split(":");
    return { points, name, grid: grid ?? /^#D Grid: (\S+)/m.exec(text)?.[1] ?? "T0,0" };
  }

  class Life {
    /** @param {Setup} setup */
    constructor(setup) {
      this.setup = setup;
      this.heeded = setup.heeded;
      this.firstTable = Array.from({ length: 512 }, (_, i) => (parseInt(setup.table[i >> 2], 16) >> i % 4) & 1);
      this.table = [...this.firstTable];
      this.generation = BigInt(setup.generation);
      const [, left, top] = /Pos=(-?\d+),(-?\d+)/.exec(setup.rle) ?? [0, 0, 0];
      this.cells = new Set(read(setup.rle, Infinity).points.map(([x, y]) => keyOf(x + +left, y + +top)));
      const [width, height] = [setup.torusWidth, setup.torusHeight];
      this.torus = { left: -(width >> 1) - +setup.left, top: -(height >> 1) - +setup.top, width, height };
      this.original = this.start = this.own = this.state();
      this.isReset = false;
    }

    /** @returns {State} */
    state() {
      return { cells: [...this.cells], generation: this.generation, table: [...this.table], heeded: this.heeded, torus: this.torus };
    }

    /** @type {(x: number, y: number) => number} */
    keyOnGrid(x, y) {
      /** @type {(at: number, first: number, side: number) => number} */
      const wrap = (at, first, side) => (side ? first + ((((at - first) % side) + side) % side) : at);
      const { left, top, width, height } = this.torus;
      return keyOf(wrap(x, left, width), wrap(y, top, height));
    }

    step() {
      /** @type {Map<number, number>} */
      const seen = new Map();
      for (const key of this.cells) {
        const [x, y] = pointOf(key);
        seen.set(key, (seen.get(key) ?? 0) | SELF);
        AROUND.forEach(([dx, dy], bit) => {
          const other = this.keyOnGrid(x - dx, y - dy);
          seen.set(other, (seen.get(other) ?? 0) | (1 << bit));
        });
      }
      // With B0 the background is alive, always or in odd generations, and the cells are those that differ from it.
      const { table } = this;
      const isOdd = Number(this.generation & 1n);
      const [before, after] = [table[0] & (table[511] | isOdd), table[0] & (table[511] | (1 - isOdd))];
      this.cells = new Set();
      for (const [key, bits] of seen) if (table[bits ^ (511 * before)] !== after) this.cells.add(key);
      this.generation++;
      this.isReset = false;
    }

    /**
     * The entries of the table for a dead or a live cell with so many neighbours.
     * @type {(self: number, count: number) => number[]}
     */
    entries(self, count) {
      return [...this.table.keys()].filter((i) => (i & SELF) === self && countOf(i & this.heeded) === count);
    }

    ruleName() {
      if (this.table.join() === this.firstTable.join()) return this.setup.rule;
      const lists = [0, SELF].map((self) =>
        [...Array(countOf(this.heeded) + 1).keys()].map((n) => this.entries(self, n).map((i) => this.table[i])),
      );
      if (lists.flat().every((list) => !list.includes(1 - list[0]))) {
        const [birth, survival] = lists.map((counts) => counts.map((list, n) => (list[0] ? n : "")).join(""));
        return `B${birth}/S${survival}${SUFFIXES[this.heeded]}`;
      }
      // A MAP rule numbers the nine cells in reading order, from the highest bit.
      const bytes = Array(64).fill(0);
      this.table.forEach((lives, i) => {
        const at = AROUND.reduce((sum, [x, y], bit) => sum | (((i >> bit) & 1) << (4 - 3 * y - x)), (i >> 8) << 4);
        bytes[at >> 3] |= lives << (7 - (at % 8));
      });
      return "MAP" + btoa(String.fromCharCode(...bytes)).replace(/=/g, "");
    }

    /** @param {string} name */
    setRule(name) {
      if (name === this.ruleName()) return;
      if (name === this.setup.rule) {
        [this.table, this.heeded] = [[...this.firstTable], this.setup.heeded];
        return;
      }
      const parts = /^(?:B(\d*)\/?S(\d*)|S?(\d*)\/B?(\d*))([HV]?)$/.exec(name.toUpperCase().replace(/^LIFE$/, "23/3"));
      if (!parts || /9/.test(name)) throw new Error(`The rule ${name} is not of the form B3/S23.`);
      const counts = [parts[1] ?? parts[4], parts[2] ?? parts[3]];
      this.heeded = Number(Object.keys(SUFFIXES).find((bits) => SUFFIXES[+bits] === parts[5]));
      this.table = this.table.map((_, i) => +counts[i >> 8].includes(`${countOf(i & this.heeded)}`));
    }

    gridSuffix() {
      return this.torus.width ? `:T${this.torus.width},${this.torus.height}` : "";
    }

    rle() {
      const points = [...this.cells].sort((one, other) => one - other).map(pointOf);
      const [[left, right], [top, bottom]] = [0, 1].map((axis) => (points.length ? extent(points, axis) : [0, -1]));
      /** @type {(count: number, letter: string) => string} */
      const run = (count, letter) => (count > 1 ? count + letter : letter.repeat(count));
      let [x, y, body] = [left, top, ""];
      for (const point of points) {
        if (point[1] > y) x = left;
        body += run(point[1] - y, "$") + run(point[0] - x, "b") + "o";
        [x, y] = [point[0] + 1, point[1]];
      }
      const lines = `${body.replace(/o+/g, (cells) => run(cells.length, "o"))}!`.match(/.{0,68}\D/g) ?? [];
      // The middle of a torus is the origin.
      const { torus, setup } = this;
      const position = torus.width
        ? [left - torus.left - (torus.width >> 1), top - torus.top - (torus.height >> 1)]
        : [BigInt(setup.left) + BigInt(left), BigInt(setup.top) + BigInt(top)];
      const header = `x = ${right - left + 1}, y = ${bottom - top + 1}, rule = ${this.ruleName()}${this.gridSuffix()}`;
      return [`#CXRLE Pos=${position} Gen=${this.generation}`, header, ...lines, ""].join("\n");
    }

    /**
     * Replaces the pattern and its grid, around the middle of the field. If it throws, nothing has changed.
     * @type {(text: string, width: number, height: number) => void}
     */
    paste(text, width, height) {
      const { points, name, grid } = read(text, this.setup.mostCells);
      if (!points.length) throw new Error("The text has no live cells.");
      const [[left, right], [top, bottom]] = [extent(points, 0), extent(points, 1)];
      const sides = /^T(\d{1,6})(?:,(\d{1,6}))?$/i.exec(grid);
      const [across, down] = sides ? [+sides[1], +(sides[2] ?? sides[1])] : [0, 1];
      if (!across !== !down) throw new Error(`The grid ${grid} is neither the plane nor a plain torus.`);
      if (across && (right - left >= across || bottom - top >= down)) throw new Error("The pattern is larger than the torus.");
      if (name) this.setRule(name);
      if (across !== this.torus.width || down !== this.torus.height)
        this.torus = { left: (width - across) >> 1, top: (height - down) >> 1, width: across, height: down };
      const [dx, dy] = [(width - 1 - left - right) >> 1, (height - 1 - top - bottom) >> 1];
      this.cells = new Set(points.map(([x, y]) => this.keyOnGrid(x + dx, y + dy)));
      this.generation = BigInt(/^#CXRLE.*Gen=(\d+)/m.exec(text)?.[1] ?? 0);
      this.markEdit();
    }

    markEdit(state = this.state()) {
      this.start = this.own = state;
      this.isReset = false;
    }

    /**
     * Returns to the last edit, with its rule. Straight after that, it goes between the author's pattern and the
     * reader's, so that neither is ever lost. True if the reader's is put aside.
     */
    reset() {
      if (this.isReset) this.start = this.start === this.own ? this.original : this.own;
      const { cells, generation, table, heeded, torus } = this.start;
      Object.assign(this, { cells: new Set(cells), generation, table: [...table], heeded, torus, isReset: true });
      return this.start !== this.own;
    }

    clear() {
      [this.cells, this.generation] = [new Set(), 0n];
      this.markEdit();
    }
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Element} parent
   * @param {Tag} tag
   */
  function add(parent, tag, text = "") {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  /** @param {HTMLElement} panel */
  function play(panel) {
    const life = new Life(JSON.parse(panel.dataset.applet ?? ""));
    delete panel.dataset.applet;
    panel.className = "stonecell-player";
    const board = /** @type {HTMLElement} */ (panel.previousElementSibling);
    const svg = /** @type {SVGSVGElement} */ (board.querySelector("svg"));
    const { width, height } = svg.viewBox.baseVal;
    svg.insertAdjacentHTML("beforeend", '<rect width="1" height="1"/>');
    const [dots, cursor] = svg.children;
    let [column, row, timer] = [width >> 1, height >> 1, 0];

    /** @type {(parent: Element, text: string, act: () => void) => HTMLButtonElement} */
    const button = (parent, text, act) => {
      const element = add(parent, "button", text);
      element.type = "button";
      element.onclick = () => {
        say("");
        act();
        show();
      };
      return element;
    };
    const stop = () => {
      clearInterval(timer);
      timer = 0;
    };
    const step = () => {
      if (life.cells.size <= life.setup.mostCells) return life.step();
      stop();
      say(`The player stops beyond ${life.setup.mostCells} cells.`);
    };
    const tick = () => {
      step();
      show();
    };
    /** @type {(act: () => void) => () => void} */
    const stopped = (act) => () => {
      stop();
      act();
    };

    const buttons = add(panel, "p");
    const run = button(buttons, "Run", () => (timer ? stop() : (timer = setInterval(tick, life.setup.delay))));
    button(buttons, "Step", stopped(step));
    button(buttons, "Reset", stopped(() => {
      if (life.reset()) say("This is the author's pattern. Reset again returns to yours.");
      showRule();
    }));
    button(buttons, "Clear", stopped(() => life.clear()));
    const counts = add(panel, "p");
    const status = add(panel, "p");
    status.setAttribute("role", "status");
    /** @param {string} text */
    const say = (text) => (status.textContent = text);

    const boxes = ["Birth", "Survival"].flatMap((title, isAlive) => {
      const group = add(panel, "fieldset");
      add(group, "legend", title);
      return [...Array(9).keys()].map((count) => {
        const label = add(group, "label", `${count}`);
        const box = add(label, "input");
        const entries = () => life.entries(isAlive * SELF, count);
        box.type = "checkbox";
        box.onchange = () => {
          for (const index of entries()) life.table[index] = +box.checked;
          life.markEdit({ ...life.start, table: [...life.table] });
          showRule();
        };
        return { box, entries };
      });
    });

    const details = add(panel, "details");
    add(details, "summary", "Copy or paste as text");
    const text = add(details, "textarea");
    text.rows = 6;
    text.spellcheck = false;
    text.setAttribute("aria-label", "The pattern as RLE, plaintext or Life 1.05");
    button(details, "Copy", () => {
      text.value = life.rle();
      text.select();
      navigator.clipboard?.writeText(text.value).then(() => say("Copied."), () => say("The text is selected."));
    });
    button(details, "Read", () => {
      try {
        life.paste(text.value, width, height);
        stop();
        showRule();
      } catch (error) {
        say(/** @type {Error} */ (error).message);
      }
    });

    let ruleName = "";
    function showRule() {
      for (const { box, entries } of boxes) {
        const outcomes = entries().map((index) => life.table[index]);
        box.disabled = !outcomes.length;
        box.checked = outcomes.includes(1);
        box.indeterminate = box.checked && outcomes.includes(0);
      }
      ruleName = life.ruleName().replace(/^MAP.*/, "MAP") + life.gridSuffix();
      show();
    }

    function show() {
      const visible = [...life.cells].map(pointOf).filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height);
      dots.setAttribute("d", visible.map((point) => `M${point}h0`).join(""));
      cursor.setAttribute("x", `${column - 0.5}`);
      cursor.setAttribute("y", `${row - 0.5}`);
      run.textContent = timer ? "Stop" : "Run";
      counts.textContent = `Generation ${life.generation} · Population ${life.cells.size} · ${ruleName}`;
    }

    /** @type {(x: number, y: number, toggles: boolean) => void} */
    function visit(x, y, toggles) {
      [column, row] = [Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))];
      const key = life.keyOnGrid(column, row);
      if (toggles && !life.cells.delete(key)) life.cells.add(key);
      if (toggles) life.markEdit();
      say(`Row ${row + 1}, column ${column + 1}: ${life.cells.has(key) ? "alive" : "dead"}`);
      show();
    }

    board.removeAttribute("aria-hidden");
    board.setAttribute("role", "application");
    board.setAttribute("aria-label", "Life field. The arrow keys move, and Space toggles a cell.");
    board.tabIndex = 0;
    svg.onclick = (event) => {
      const box = svg.getBoundingClientRect();
      const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
      visit(Math.floor(x * width), Math.floor(y * height), true);
    };
    board.onkeydown = (event) => {
      const arrow = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].indexOf(event.key);
      if (event.altKey || event.ctrlKey || event.metaKey || (arrow < 0 && ![" ", "Enter"].includes(event.key))) return;
      event.preventDefault();
      const [dx, dy] = AROUND[2 * arrow] ?? [0, 0];
      visit(column + dx, row + dy, arrow < 0);
    };
    showRule();
  }

  for (const panel of document.querySelectorAll(".stonecell>[data-applet]")) play(/** @type {HTMLElement} */ (panel));
})();
