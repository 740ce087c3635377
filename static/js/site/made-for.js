/** Whose page a document is, by the server's word in it. */

/**
 * @param {Document} page
 * @param {string} id A player's, which may be a former one. An empty one fits any page.
 */
export function isMadeFor(page, id) {
  const { visitor, formerIds } = page.documentElement.dataset;
  return `${visitor} ${formerIds}`.includes(id);
}
