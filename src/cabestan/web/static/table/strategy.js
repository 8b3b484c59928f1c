// The strategy's slider and bars. Each option of the list carries its own figures, already in words.

export function showStrategy() {
  const box = document.querySelector(".strategy");
  if (!box) return;
  const [list, slider] = [box.querySelector("select"), box.querySelector("[type=range]")];
  const [chosen] = list.selectedOptions;
  slider.value = list.value;
  slider.setAttribute("aria-valuetext", chosen.text);
  const bars = box.querySelectorAll(".bars dd");
  JSON.parse(chosen.dataset.bars ?? "[]").forEach(([value, words], index) => {
    bars[index].querySelector("progress").value = value;
    bars[index].querySelector("span").textContent = words;
  });
}

document.addEventListener("input", ({ target }) => {
  const box = target.closest(".strategy");
  if (!box) return;
  box.querySelector("select").value = target.value;
  showStrategy();
});
