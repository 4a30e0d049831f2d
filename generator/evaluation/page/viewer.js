// Text goes in as text nodes alone, so a review cannot become markup.
const PAGE_SIZE = 5;
const FILTERS = ["job", "ending", "label", "search"];
const byId = (id) => document.getElementById(id);
const dialogues = JSON.parse(byId("data").textContent);
const labelsOf = (turn) => (turn.faults.length ? [...turn.labels, "fault"] : turn.labels);
const textsOf = (turn) => [turn.text, ...turn.about, ...turn.evidence.map((each) => each.text)];
let limit = PAGE_SIZE;

function add(parent, tag, text = "", className = "", find = () => null) {
  const element = parent.appendChild(Object.assign(document.createElement(tag), { className }));
  const [start, end] = find(text) ?? [text.length, text.length];
  element.append(text.slice(0, start));
  if (end > start) add(element, "mark", text.slice(start, end));
  element.append(text.slice(end));
  return element;
}

function offer(id, values) {
  const options = [...new Set(values)].filter(Boolean);
  byId(id).append(new Option("any", ""), ...options.map((value) => new Option(value, value)));
  byId(id).parentElement.hidden = options.length < 2;
}

function addTurn(article, turn, find) {
  const bubble = add(article, "div", turn.text, `turn ${turn.role}`, find);
  const tags = add(bubble, "small", [turn.role, ...turn.labels].join(" · "));
  for (const tag of turn.about) add(tags, "span", ` · ${tag}`, "", find);
  for (const { text, source } of turn.evidence) {
    add(bubble, "small", `“${text}”`, "evidence", find).append(` ${source}`);
  }
  for (const { call, result } of turn.calls) {
    const details = add(bubble, "details", "", "call");
    add(details, "summary", call);
    add(details, "small", result);
  }
  for (const fault of turn.faults) add(bubble, "small", fault, "fault");
  return bubble;
}

// The turns before the first match are folded away, so that the match is in view.
function addDialogue(dialogue, matches, find) {
  const article = add(byId("dialogues"), "article");
  add(article, "h3", dialogue.title, "", find).append([""].concat(dialogue.job || [], dialogue.ending || []).join(" · "));
  for (const line of dialogue.about) add(article, "p", line, "quiet", find);
  const first = dialogue.turns.findIndex(matches);
  const earlier = first > 0 ? add(article, "details") : null;
  if (earlier) add(earlier, "summary", `${first} earlier ${first > 1 ? "turns" : "turn"}`);
  dialogue.turns.forEach((turn, place) => {
    addTurn(place < first ? earlier : article, turn, find).classList.toggle("match", matches(turn));
  });
}

function show() {
  const [job, ending, label, search] = FILTERS.map((id) => byId(id).value);
  const [find, isSearch] = [finder(search), Boolean(search.trim())];
  const hasLabel = (turn) => !label || labelsOf(turn).includes(label);
  const hasText = (turn) => textsOf(turn).some(find);
  const isAbout = (dialogue) => !isSearch || [dialogue.title, ...dialogue.about].some(find);
  const fits = (dialogue) => (turn) => hasLabel(turn) && (isAbout(dialogue) || hasText(turn));
  const found = dialogues.filter(
    (each) => (!job || each.job === job) && (!ending || each.ending === ending) && each.turns.some(fits(each)),
  );
  byId("count").textContent = `${found.length} of a random sample of ${dialogues.length}`;
  byId("more").hidden = found.length <= limit;
  byId("dialogues").replaceChildren();
  for (const dialogue of found.slice(0, limit)) {
    addDialogue(dialogue, label ? fits(dialogue) : hasText, find);
  }
}

// The filters are kept with the history's entry, so that Back gives the list that was left.
function remember() {
  history.replaceState({ values: FILTERS.map((id) => byId(id).value), limit }, "");
}

function restore() {
  if (!history.state) return remember();
  FILTERS.forEach((id, place) => (byId(id).value = history.state.values[place]));
  limit = history.state.limit;
  show();
}

offer("job", dialogues.map((each) => each.job));
offer("ending", dialogues.map((each) => each.ending).sort());
offer("label", dialogues.flatMap((each) => each.turns.flatMap(labelsOf)).sort());
byId("filters").addEventListener("input", () => {
  limit = PAGE_SIZE;
  show();
  byId("filters").scrollIntoView();
  remember();
});
byId("more").addEventListener("click", () => {
  limit += 4 * PAGE_SIZE;
  show();
  remember();
});
addEventListener("popstate", restore);
show();
restore();
