// Forms sent without leaving the page.

// The stream may bring the next ask before the last one's response, so only a form's own twin is held back.
const sending = new WeakSet();

// By the second half of a double tap, the next ask's button may already lie under the finger.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button:not([data-repeats])")) event.preventDefault();
});
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

export async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// Gives the response, or nothing if this form is already on its way. It throws if the server is out of reach.
export async function send(event, url) {
  event.preventDefault();
  const form = event.target;
  if (sending.has(form)) return null;
  sending.add(form);
  const body = new URLSearchParams(new FormData(form));
  if (event.submitter?.name) body.set(event.submitter.name, event.submitter.value);
  try {
    return await fetch(url, { method: "POST", body, headers: { "X-Live": "yes" } });
  } finally {
    sending.delete(form);
  }
}
