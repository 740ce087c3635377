/**
 * What esbuild starts from. It puts every folder's `main.js` in the one file, and each runs only
 * when it is imported. A page names that file once for each folder, and a browser runs it once.
 */

for (const script of document.querySelectorAll("script[data-runs]")) {
  import(`./${script.getAttribute("data-runs")}/main.js`);
}
