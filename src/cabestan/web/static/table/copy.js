// The copy buttons. On plain HTTP there is no `navigator.clipboard`, but a selection can still be copied.

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  const written = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  if (!written && !document.execCommand("copy")) return;
  button.focus();
  button.textContent = button.dataset.copied;
});
