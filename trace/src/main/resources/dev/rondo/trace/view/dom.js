// The only place that makes elements. Strings become text nodes, so a name is never markup.

export const byId = (id) => document.getElementById(id);

/** An element with properties and children. Children that are false or null are left out. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false && child !== null));
  return made;
}

export const span = (className, ...children) => element("span", { className }, ...children);

/** A bar that is filled to a share between 0 and 1. */
export function meter(share) {
  const filled = span("filled");
  filled.style.width = `${100 * share}%`;
  return span("meter", filled);
}

/** Shows coloured keys, given as pairs of a colour's name and its meaning. */
export function showLegend(keys) {
  byId("legend").replaceChildren(
    ...keys.map(([colour, meaning]) => {
      const swatch = span("swatch");
      swatch.style.background = `var(--${colour})`;
      return span("key", swatch, meaning);
    }),
  );
}

/** Makes buttons, given by id with their actions, exclude each other, and presses the first. */
export function choice(actions) {
  const ids = Object.keys(actions);
  for (const id of ids) {
    byId(id).onclick = () => {
      for (const other of ids) byId(other).ariaPressed = other === id;
      actions[id]();
    };
  }
  byId(ids[0]).click();
}
