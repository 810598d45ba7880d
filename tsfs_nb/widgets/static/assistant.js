// The labeling assistant's page. The notebook "The assistant's panel" describes its messages.
// The user's text only ever goes into text nodes.

const DOUBLE_CLICK_MS = 500;
const SLOW_KERNEL_MS = 3000;
const LONGEST_RESEND_MS = 30000;
const LOOK_MS = 2000;
const END_OF_TYPING_MS = 1000;
const FEW_CLASSES = 12;
const SHORTEST_SLIP = 4;
const MOST_ANSWERS_SHOWN = 200;
const PAGES = { PageDown: 0.9, PageUp: -0.9 };

function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.dataset.lmSuppressShortcuts = "true"; // or Jupyter takes the keys while it has the focus
  element.append(...children.filter((child) => child !== null));
  return element;
}

function tableOf(rows) {
  return h("table", {}, ...rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell)))));
}

// A row's tags are a JSON list if one of them holds the separator.
function tagsIn(cell, separator) {
  if (!cell || !separator) return [];
  return cell.startsWith('["') ? JSON.parse(cell) : cell.split(separator);
}

function fold(text) {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .trim();
}

function hasWords(text, typed) {
  return fold(typed)
    .split(" ")
    .every((word) => fold(text).includes(word));
}

// Tell whether each typed word begins a word of the name.
function beginsWords(name, typed) {
  const spaced = ` ${fold(name).replace(/[^\p{L}\p{N}]+/gu, " ")} ${fold(name)}`;
  return fold(typed)
    .split(" ")
    .every((word) => spaced.includes(` ${word}`));
}

// Return what is left of two words without the letters that they begin and end with in common.
function difference(a, b) {
  while (a && a[0] === b[0]) [a, b] = [a.slice(1), b.slice(1)];
  while (a && a.at(-1) === b.at(-1)) [a, b] = [a.slice(0, -1), b.slice(0, -1)];
  return [a, b];
}

function hasSwappedLetters(name, typed) {
  const [a, b] = difference(fold(name), fold(typed));
  return typed.length >= SHORTEST_SLIP && a.length === 2 && b === a[1] + a[0];
}

function differsByOneLetter(name, typed) {
  return (
    typed.length >= SHORTEST_SLIP && difference(fold(name), fold(typed)).every((rest) => rest.length <= 1)
  );
}

// Return the classes to offer for some typed text: those that it stands for, a new one, and then those
// that it only resembles. "scam" is no way to write "spam", nor "relevant" to write "irrelevant".
function choicesFor(classes, typed) {
  if (!typed) return classes;
  const exact = classes.filter(({ name }) => fold(name) === fold(typed));
  const meant = classes.filter(({ name }) => beginsWords(name, typed) || hasSwappedLetters(name, typed));
  const like = classes.filter(({ name }) => hasWords(name, typed) || differsByOneLetter(name, typed));
  const made = exact.length ? [] : [{ name: typed, isNew: true, isTyped: true }];
  return [...new Set([...exact, ...meant, ...made, ...like])];
}

// Take its key from a class if another's name begins with that digit, so that the name can be typed.
// Where all the names are codes such as 42, the next new one will be too, so no digit is a key.
function withSafeKeys(classes) {
  const areCodes =
    classes.every(({ name }) => /^\d/.test(name)) && classes.some(({ name }) => name.length > 1);
  const isTaken = (one) => classes.some((other) => other !== one && other.name.startsWith(one.key));
  return classes.map((one) => (one.key && (areCodes || isTaken(one)) ? { ...one, key: "" } : one));
}

// Draw the rows found against the rows read.
function curveOf({ points, n_rows }) {
  const [read, found] = points.at(-1);
  const [picture, line] = ["svg", "polyline"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  picture.setAttribute("viewBox", `0 0 ${n_rows} ${Math.max(found, 1)}`);
  picture.setAttribute("preserveAspectRatio", "none");
  line.setAttribute("points", points.map(([x, y]) => `${x},${Math.max(found, 1) - y}`).join(" "));
  picture.append(line);
  return [
    picture,
    h("div", { className: "help" }, `Up: the ${found} found. Across: the ${read} read, of ${n_rows}.`),
  ];
}

// Holds the row on show, and the requests that the kernel has not confirmed.
class Session {
  constructor(model, draw) {
    Object.assign(this, { model, draw, pending: [], failures: [], said: "", count: 0, isLost: false });
    this.resendMs = SLOW_KERNEL_MS;
    this.name = Math.random().toString(36).slice(2);
    this.update();
  }

  update() {
    const moves = this.view?.moves;
    this.view = this.model.get("_view");
    for (const request of this.pending.filter(({ id }) => id in this.view.replies)) {
      const { said, error, card } = this.view.replies[request.id];
      this.pending = this.pending.filter((other) => other !== request);
      if (!error) this.failures = this.failures.filter((text) => !text.startsWith(`${request.about} did`));
      if (error) this.failures.push(`${request.about} did not work. ${error}`);
      this.said = said ?? "";
      this.resendMs = SLOW_KERNEL_MS;
      if (request.moves) this.card = card;
    }
    if (moves !== this.view.moves) [this.card, this.said] = [this.view.rows[0], this.view.said];
    if (!this.pending.length && this.card?.row === this.view.rows[0]?.row) this.card = this.view.rows[0];
    if (!this.card && !this.pending.some((request) => request.moves)) this.card = this.next();
    if (this.view.checking) this.mayEndChecks = false;
  }

  // The kernel's classes, and then those that it has yet to hear of.
  get classes() {
    const { classes, tags, free_keys, digits_are_keys } = this.view;
    const names = this.pending
      .filter(({ action, is_new }) => is_new || action === "add")
      .flatMap(({ name }) => (tags ? name.split(tags) : [name]));
    const made = [...new Set(names)].filter((name) => !classes.some((one) => fold(one.name) === fold(name)));
    const keyOf = (name, n) => (digits_are_keys ? (/^\d$/.test(name) ? name : "") : (free_keys[n] ?? ""));
    return withSafeKeys([...classes, ...made.map((name, n) => ({ name, key: keyOf(name, n), isNew: true }))]);
  }

  // One more label would end the checks, so no row is shown until the user asks for one.
  get isPaused() {
    const { card, view } = this;
    return Boolean(card && view.n_checks && !card.checking && card.answer === null && !this.mayEndChecks);
  }

  get shown() {
    return this.isPaused || this.view.stop ? undefined : this.card;
  }

  next() {
    const isDone = (card) => card.row === this.card?.row || this.pending.some(({ row }) => row === card.row);
    return this.view.rows.find((card) => !isDone(card));
  }

  send(request, about, moves = false) {
    this.dropped = "";
    if (!this.isLost) {
      const id = `${this.name} ${this.count++}`;
      if (moves) this.card = undefined; // no key may land on a row that is about to go
      const message = { ...request, id, after: this.pending.at(-1)?.id, showing: this.card?.row ?? null };
      if (!this.pending.length) this.sentAt = Date.now();
      this.pending.push({ ...request, id, message, about, moves, time: Date.now() });
      this.model.send(message);
    }
    this.draw();
  }

  // A request may have been lost on the way. The kernel acts on each one once, however often it comes.
  resend() {
    if (this.isLost || !this.pending.length || Date.now() - this.sentAt < this.resendMs) return;
    this.model.send({ again: this.pending.map(({ message }) => message) });
    [this.sentAt, this.resendMs] = [Date.now(), Math.min(2 * this.resendMs, LONGEST_RESEND_MS)];
  }

  // Ask the kernel whether the file or its record has changed outside this panel.
  look() {
    if (this.isLost || this.pending.length || this.lookedAt > Date.now() - LOOK_MS) return;
    this.lookedAt = Date.now();
    this.model.send({ look: true });
  }

  // Answer the row on show, or skip it, and go on at once.
  finish(action, choice) {
    if (!this.shown || this.isLost || (action === "skip" && this.card.checking)) return;
    const { row, name, answer, checking } = this.card;
    this.card = this.next();
    const about = choice ? `Saving ${name} as ${choice.name}` : `Skipping ${name}`;
    this.send({ action, row, seen: answer, checking, name: choice?.name, is_new: choice?.isNew }, about);
  }

  get warning() {
    const unsaved = this.pending.length
      ? ` Not confirmed: ${this.pending.map(({ about }) => about).join("; ")}.`
      : "";
    const remedy = this.view.is_saved
      ? "Run this cell again to go on."
      : "The answers were in no file, so running this cell again starts anew.";
    if (this.isLost) return `Disconnected from the kernel. ${remedy}${unsaved}`;
    if (Date.now() - this.pending[0]?.time > SLOW_KERNEL_MS)
      return `The kernel is busy or disconnected.${unsaved}`;
    return this.view.warning;
  }
}

function render({ model, el }) {
  const session = new Session(model, draw);
  let marked = 0;
  let lastClick = {};
  let droppedAt = 0; // when a key was last pressed that had no row to land on
  let picked = { row: null, tags: [] };

  function button(name, action, key = "") {
    const element = h("button", { type: "button" }, key ? h("kbd", { ariaHidden: "true" }, key) : null, name);
    element.onclick = (event) => {
      const isSoon = event.detail && event.timeStamp - lastClick.time < DOUBLE_CLICK_MS;
      const isDouble = isSoon && (event.detail > 1 || lastClick.name === name);
      root.focus({ preventScroll: true });
      if (isDouble) return;
      lastClick = { name, time: event.timeStamp };
      action();
    };
    return element;
  }

  // Build a part anew only if what it shows has changed, and keep the focus in the panel.
  function fill(part, data, build) {
    if (part.shown === JSON.stringify(data)) return;
    const buttons = () => [...part.querySelectorAll("button")];
    const focused = buttons().indexOf(document.activeElement);
    part.shown = JSON.stringify(data);
    part.replaceChildren(...build());
    if (focused >= 0) (buttons()[focused] ?? root).focus({ preventScroll: true });
  }

  // Return the tags that are turned on for the row on show. They start as its answer so far.
  function pickedTags() {
    const { shown: now, view } = session;
    if (picked.row !== now?.row) {
      const names = tagsIn(now?.answer, view.tags);
      picked = { row: now?.row, tags: view.classes.filter(({ name }) => names.includes(name)) };
    }
    return view.tags ? picked.tags : [];
  }

  const isPicked = (choice) => pickedTags().some(({ name }) => name === choice.name);

  function onOffer() {
    const { classes } = session;
    const made = pickedTags().filter(({ name }) => !classes.some((one) => one.name === name));
    return choicesFor([...classes, ...made], box.value.trim());
  }

  function saveTags() {
    const names = pickedTags().map((tag) => tag.name);
    const { tags } = session.view;
    const name = names.some((one) => one.includes(tags) && !pickedTags().some(({ isNew }) => isNew))
      ? JSON.stringify(names)
      : names.join(tags);
    session.finish("answer", { name: name || "none", isNew: pickedTags().some(({ isNew }) => isNew) });
  }

  function typed() {
    const mayBeSlip = onOffer()[0]?.isTyped && session.view.classes.length > FEW_CLASSES;
    mark(mayBeSlip ? -1 : 0);
  }

  function mark(n) {
    marked = n;
    draw();
    choices.querySelector(".marked")?.scrollIntoView({ block: "nearest" });
  }

  function stopTyping() {
    box.value = "";
    root.focus({ preventScroll: true });
  }

  function answer(choice) {
    if (!session.shown || session.isLost) return;
    stopTyping();
    if (!session.view.tags) return session.finish("answer", choice);
    const others = pickedTags().filter(({ name }) => name !== choice.name);
    picked.tags = isPicked(choice) ? others : [...others, { ...choice, isTyped: false }];
    draw();
  }

  function skip() {
    stopTyping();
    session.finish("skip");
  }

  function cannotTell() {
    stopTyping();
    session.finish("answer", { name: "?" });
  }

  function undo() {
    stopTyping();
    session.send({ action: "undo" }, "Undoing", true);
  }

  function labelMore() {
    session.mayEndChecks = true;
    draw();
  }

  const check = () => session.send({ action: "check", on: !session.view.checking }, "Changing over", true);
  const write = (overwrite) => session.send({ action: "write", overwrite }, "Writing the file");

  function settle(accept) {
    session.failures = [];
    session.send({ action: "settle", accept }, accept ? "Accepting the edits" : "Undoing the edits", true);
  }

  function changeClasses(action, field, about) {
    if (field.value.trim())
      session.send({ action, old: oldName.value, name: field.value.trim() }, about, true);
    field.value = "";
  }

  const part = (className, tag = "div") => h(tag, { className });
  const [status, card, choices, notice] = ["status", "card", "choices", "notice"].map((name) => part(name));
  const [classes, answers, actions, audit] = [part("list"), part("list"), part("row"), part("audit", "pre")];
  const [save, curve] = [part("row"), part("curve")];
  const bar = h("progress", { ariaLabel: "rows answered, of those that must be" });
  const box = h("input", { placeholder: "type a class", oninput: typed });
  const search = h("input", { placeholder: "search the answers", oninput: draw });
  const suggest = h("input", { type: "checkbox", onchange: draw });
  const oldName = h("select", { ariaLabel: "class to rename" });
  const newName = h("input", { placeholder: "its new name, or another class" });
  const added = h("input", { placeholder: "a new class" });
  const limit = h("input", { type: "number", min: 0.1, max: 99, step: "any", className: "limit" });
  limit.onchange = () => session.send({ action: "limit", percent: Number(limit.value) }, "Setting the limit");
  const [skipButton, undoButton] = [button("Skip", skip, "Space"), button("Undo", undo, "Backspace")];
  const rename = button("Rename or merge", () => changeClasses("rename", newName, "Renaming"));
  const add = button("Add", () => changeClasses("add", added, "Adding a class"));
  const row = (...children) => h("div", { className: "row" }, ...children);
  const root = h(
    "div",
    { className: "tsfs-assistant tex2jax_ignore mathjax_ignore", tabIndex: 0 },
    status,
    bar,
    card,
    choices,
    save,
    row(
      button("New class", () => box.focus(), "/"),
      box,
      session.view.can_pass ? button("Can't tell", cannotTell, "?") : null,
      skipButton,
      undoButton,
      !session.view.can_check ? null : h("label", {}, suggest, "Show the model's suggestion"),
    ),
    h("div", { className: "help idle" }, "Click in this panel to use the keys."),
    h(
      "div",
      { className: "help keys" },
      `Press a class's number, or type its name and Enter. ${session.view.tags ? "That turns it on or off. " : ""}For a new name that starts with a digit, press / first. ↓ scrolls a long text.`,
    ),
    session.view.is_saved
      ? null
      : h(
          "div",
          { className: "help" },
          "Your answers last only as long as this kernel. Pass file= to save them.",
        ),
    notice,
    curve,
    h("details", { open: true }, h("summary", {}, "Answers"), search, answers),
    h("details", {}, h("summary", {}, "Classes"), classes, row(oldName, newName, rename), row(added, add)),
    row(actions, !session.view.can_check ? null : h("label", {}, "At most", limit, "% of all labels wrong")),
    audit,
  );
  notice.role = "status";

  function drawRow() {
    const { shown: now, view, pending } = session;
    const guess = suggest.checked ? now?.suggestion : null;
    let question = pending.length ? "Waiting for the kernel..." : "No row is left to label.";
    let more = guess ? ` The model suggests ${guess.name} (${guess.percent}%).` : "";
    if (view.bar && !pending.length)
      question = view.bar.is_waiting ? "Choosing the next rows..." : "No row to answer.";
    if (view.finished && !pending.length) question = "You are done.";
    if (session.isPaused) question = `You have ${view.n_checks} checks.`;
    if (view.stop) question = "The file needs your word.";
    if (now) question = `What is ${now.name}?`;
    if (now && now.answer !== null) more = ` Its answer so far is ${now.answer}.`;
    if (now?.reason) more += ` That may be a slip: ${now.reason}. Answer again, or skip to keep it.`;
    status.replaceChildren(h("b", {}, question), ` ${view.progress}${more}`);
    bar.hidden = !view.bar;
    if (view.bar?.to_go === null)
      bar.removeAttribute("value"); // it is too early to say
    else if (view.bar) Object.assign(bar, { max: view.bar.done + view.bar.to_go, value: view.bar.done });
    const finished = now ? null : view.finished;
    const room = Math.max(Math.min(9 + 1.6 * view.n_columns, 26), Math.min(1 + 1.45 * view.n_columns, 45));
    const longestName = Math.max(8, ...(now?.cells ?? []).map(([name]) => name.length));
    card.style.height = view.stop || finished ? "auto" : `${room}em`;
    card.style.setProperty("--names", `${1.15 * longestName}ch`);
    fill(card, [now?.row, now?.cells, session.isPaused, view.stop, finished], () => {
      card.scrollTop = 0;
      if (view.stop)
        return [
          h("div", {}, view.stop),
          row(
            button("Accept the edits", () => settle(true)),
            button("Undo the edits", () => settle(false)),
          ),
        ];
      if (finished)
        return [
          tableOf(finished.table),
          h("div", { className: "help" }, finished.note),
          h("b", {}, finished.where),
        ];
      if (session.isPaused)
        return [
          h(
            "div",
            {},
            "Another label changes the predictions. Your checks then become labels, and the audit starts anew.",
          ),
          row(button("Label more rows", labelMore)),
        ];
      return (now?.cells ?? []).map(([name, text]) =>
        h(
          "div",
          { className: text.length > 150 ? "cell long" : "cell" },
          h("b", {}, name),
          h("div", {}, text),
        ),
      );
    });
    const text = box.value.trim();
    const offered = onOffer();
    const tags = pickedTags().map(({ name }) => name);
    fill(
      choices,
      [offered.map(({ name, key, isTyped }) => [name, key, isTyped]), text && marked, guess?.name, tags],
      () =>
        offered.map((choice, n) => {
          const key = text ? (n === marked ? "Enter" : marked < 0 ? "↓" : "") : choice.key;
          const element = button(
            choice.isTyped ? `Make the new class "${choice.name}"` : choice.name,
            () => answer(choice),
            key,
          );
          element.classList.toggle("marked", text ? n === marked : choice.name === guess?.name);
          if (view.tags) element.ariaPressed = isPicked(choice);
          return element;
        }),
    );
    const saving = tags.length ? `Save as ${tags.join(", ")}` : "Save with no tag";
    fill(save, [saving], () => (view.tags ? [button(saving, saveTags, "Enter")] : []));
    fill(curve, [view.curve], () => (view.curve ? curveOf(view.curve) : []));
    skipButton.disabled = !now || now.checking;
  }

  function drawLists() {
    const { view } = session;
    const table = (rows) => [tableOf(rows)];
    const found = view.answers.filter(({ name, said, text }) =>
      hasWords(`${name} ${said} ${text}`, search.value),
    );
    const shown = found.slice(0, MOST_ANSWERS_SHOWN);
    const change = (at) =>
      button("Change", () => session.send({ action: "show", position: at }, "Showing a row", true));
    const rest =
      found.length > shown.length ? [["", "", "", `Search to see ${found.length - shown.length} more.`]] : [];
    fill(answers, [shown, rest], () =>
      table([...shown.map((one) => [change(one.row), one.name, one.said, one.text]), ...rest]),
    );
    fill(classes, view.classes, () =>
      table(view.classes.map(({ key, name, count }) => [key, `${count}`, name])),
    );
    const names = view.classes.map(({ name }) => name);
    fill(oldName, names, () => names.map((name) => h("option", { value: name }, name)));
  }

  function draw() {
    const { view, pending, failures, warning, dropped } = session;
    drawRow();
    drawLists();
    const said = pending.length ? `${pending.at(-1).about}...` : session.said;
    const dismiss = () => {
      session.failures = [];
      draw();
    };
    fill(notice, [said, dropped, warning, failures], () => [
      h("div", {}, said),
      ...[dropped, warning, ...failures]
        .filter(Boolean)
        .map((text) => h("div", { className: "warning" }, text)),
      ...(failures.length ? [button("OK", dismiss)] : []),
    ]);
    fill(actions, [view.checking, view.can_write, view.can_replace], () => [
      ...(view.can_check ? [button(view.checking ? "Stop checking" : "Check predictions", check)] : []),
      ...(view.can_write ? [button("Write the file", () => write(false))] : []),
      ...(view.can_replace ? [button("Replace it", () => write(true))] : []),
    ]);
    undoButton.disabled = !view.can_undo && !pending.length;
    if (document.activeElement !== limit) limit.value = view.percent;
    audit.textContent = view.audit;
    root.classList.toggle("lost", session.isLost);
  }

  // What is typed while no row is shown is meant for none. Nor is the rest of that word, once one is.
  function isDropped({ key, target }) {
    const isAnswering = target === box || (!target.matches("input, select, summary") && key !== " ");
    const isTyped = key.length === 1 || (key === "Enter" && [root, box].includes(target));
    return isAnswering && isTyped && (!session.shown || Date.now() - droppedAt < END_OF_TYPING_MS);
  }

  function drop(key) {
    droppedAt = key === "Enter" ? 0 : Date.now();
    box.value = "";
    session.dropped = "No row was shown yet, so what you typed was not taken.";
  }

  function scrollText(pages) {
    for (const one of [card, ...card.querySelectorAll(".cell > div")])
      one.scrollTop += pages * one.clientHeight;
  }

  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    event.stopPropagation();
    const { key, target } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    const keyed = session.classes.find((choice) => choice.key === key);
    const offered = onOffer();
    let action;
    if (key === "Escape") action = stopTyping;
    else if (isDropped(event)) action = () => drop(key);
    else if (key in PAGES || (step && target === root)) action = () => scrollText(PAGES[key] ?? step / 4);
    else if (target === box && step)
      action = () => mark(Math.min(Math.max(marked + step, 0), offered.length - 1));
    else if (session.view.tags && key === "Enter" && [root, box].includes(target) && !box.value.trim())
      action = saveTags;
    else if (target === box && key === "Enter")
      action = () => box.value.trim() && offered[marked] && answer(offered[marked]);
    else if (target === newName && key === "Enter") action = () => rename.click();
    else if (target === added && key === "Enter") action = () => add.click();
    else if (step && (target === search || answers.contains(target))) {
      const buttons = [...answers.querySelectorAll("button")];
      action = () => buttons[buttons.indexOf(target) + step]?.focus();
    } else if (target.matches("input:not([type=checkbox]), select")) return;
    else if (keyed) action = () => answer(keyed);
    else if (target === root && key === " ") action = skip;
    else if (key === "Backspace") action = undo;
    else if (key === "?" && session.view.can_pass) action = cannotTell;
    else if (key === "/") action = () => box.focus();
    else if (key.length === 1 && key !== " ")
      return box.focus(); // the letter then lands in the box
    else return;
    event.preventDefault();
    if (!event.repeat || step) action();
    draw();
  }

  async function watch() {
    const widget = await model.widget_manager?.get_model(session.view.id).catch(() => undefined);
    session.isLost = widget?.comm_live === false;
    session.resend();
    if (session.view.is_saved && !document.hidden && root.offsetParent) session.look();
    draw();
  }

  function onChange() {
    session.update();
    draw();
  }

  root.addEventListener("keydown", onKey);
  model.on("change:_view", onChange);
  const timer = setInterval(watch, SLOW_KERNEL_MS / 6);
  el.append(root);
  draw();
  return () => {
    clearInterval(timer);
    model.off("change:_view", onChange);
  };
}

export default { render };
