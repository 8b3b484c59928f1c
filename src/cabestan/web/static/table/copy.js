// The copy buttons. On plain HTTP there is no `navigator.clipboard`, but a selection can still be copied.

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else if (!document.execCommand("copy")) return;
  button.focus();
  button.textContent = button.dataset.copied;
});
