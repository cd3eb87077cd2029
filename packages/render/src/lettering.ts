/** The faces that text is set in. All have characters about 0.6 of their size wide. */
export const FONT_FAMILY = "ui-monospace, Menlo, 'DejaVu Sans Mono', Consolas, monospace";

/** How far the baseline lies below a text's origin, as a share of its size: capitals are centred. */
export const BASELINE = 0.36;
