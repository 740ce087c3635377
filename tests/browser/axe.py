"""What axe-core finds wrong with a page."""

from axe_playwright_python.base import AXE_SCRIPT

# Rules that can only find lesser faults are not run.
_RUN = """async ([within, options]) => {
  // The pictures' parts are hidden from everyone, and are most of what axe would walk through.
  for (const sprite of document.querySelectorAll(".sprite[aria-hidden=true]")) sprite.remove();
  const lesser = ({ impact }) => ["minor", "moderate"].includes(impact);
  const off = axe._audit.rules.filter(lesser).map(({ id }) => [id, { enabled: false }]);
  const { violations } = await axe.run(within ?? document, {
    resultTypes: ["violations"], preload: false, rules: Object.fromEntries(off), ...options,
  });
  return violations.filter((each) => !lesser(each))
    .map(({ id, nodes }) => [id, nodes.map(({ html }) => html.slice(0, 150))]);
}"""
_OF_COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}
_IS_DARK = "matchMedia('(prefers-color-scheme: dark)').matches"


def faults(person, within=None):
    """Serious and critical ones. Only colours differ by theme, so the second run checks those."""
    page, found = person.paint().page, []
    if not page.evaluate("'axe' in window"):
        # Sent this way, it is compiled once for all of a tab's pages.
        person.run(AXE_SCRIPT)
    # Starting with the theme that the last check left saves a change.
    schemes = ["dark", "light"] if page.evaluate(_IS_DARK) else ["light", "dark"]
    for scheme, rules in zip(schemes, [{}, _OF_COLOURS], strict=True):
        page.emulate_media(color_scheme=scheme)
        found += [(scheme, *fault) for fault in page.evaluate(_RUN, [within, rules])]
    person.paint(False)
    return found
