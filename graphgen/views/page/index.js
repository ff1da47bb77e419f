// The search of a library's index.

/** Without case, accents or punctuation, which a title that is pasted or typed from memory may not share. */
function wordsOf(text) {
  return (
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

const cards = [...document.querySelectorAll(".card")].map((card) => [card, wordsOf(card.textContent).join(" ")]);
const found = document.getElementById("found");
const all = found.textContent;

document.getElementById("search").addEventListener("input", (event) => {
  const words = wordsOf(event.target.value);
  for (const [card, text] of cards) card.hidden = !words.every((word) => text.includes(word));
  found.textContent = words.length ? `${cards.filter(([card]) => !card.hidden).length} of ${all}` : all;
});
