// Case, accents and apostrophes do not count, and any other run of punctuation or space is one space.
// `places` has the offset in `text` of each folded character.
function fold(text) {
  let folded = "";
  const places = [];
  let place = 0;
  for (const character of text) {
    let plain = /['’‘ʼ`´]/.test(character) ? "" : character.normalize("NFKD").toLowerCase();
    plain = plain.replace(/[\u0300-\u036f]/g, "").replace(/[^\p{L}\p{N}\p{M}]+/gu, " ");
    if (plain === " " && folded.endsWith(" ")) plain = "";
    folded += plain;
    places.push(...Array(plain.length).fill(place));
    place += character.length;
  }
  return { folded, places: [...places, place] };
}

const foldedTexts = new Map();

// Gives a function from a text to the start and end of its first match, or to null.
function finder(query) {
  const wanted = fold(query).folded.trim();
  const literal = query.trim();
  return (text) => {
    if (!wanted) {
      const start = literal ? text.indexOf(literal) : -1;
      return start < 0 ? null : [start, start + literal.length];
    }
    if (!foldedTexts.has(text)) foldedTexts.set(text, fold(text));
    const { folded, places } = foldedTexts.get(text);
    const start = folded.indexOf(wanted);
    return start < 0 ? null : [places[start], places[start + wanted.length]];
  };
}
