/** Loaded by django-htmx before our modules run. */
declare const htmx: any;
/** From static/vendor, also before our modules run. */
declare const Idiomorph: any;
