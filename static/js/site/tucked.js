/** Opens the tucked details that a link leads into. Older browsers do not do that by themselves. */

document.querySelector(":target")?.closest("details")?.setAttribute("open", "");
