// Make a part of the page like newer markup, and touch only what differs.
// Focus, scroll, typed text and open details all survive, since their nodes do.

const identity = (node) => node.getAttribute?.("id") ?? "";
const alike = (one, other) => one.nodeName === other.nodeName && identity(one) === identity(other);

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function morphChildren(parent, model) {
  let next = parent.firstChild;
  for (const wanted of [...model.childNodes]) {
    let found = next;
    while (identity(wanted) && found && !alike(found, wanted)) found = found.nextSibling;
    if (!found || !alike(found, wanted)) {
      parent.insertBefore(wanted, next);
      continue;
    }
    // Moving a node would take its focus away, so those before it go instead.
    while (next !== found) next = drop(next);
    next = found.nextSibling;
    morph(found, wanted);
  }
  while (next) next = drop(next);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function morph(node, model) {
  if (node.isEqualNode(model)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = model.nodeValue;
    return;
  }
  // A refusal stays until its ask is answered.
  if (node.matches("form") && node.querySelector("[aria-invalid]")) return;
  for (const { name } of [...node.attributes]) {
    if (name !== "open" && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, model);
}
