/** The column beside the picture, or the strip below it on an upright screen. */
export const SIDE_STYLES = `
.@side{display:flex;flex-direction:column;min-height:0;font-size:12px}
.@side>*{width:min(280px,24cqw);flex:1 1 0;overflow:auto;padding:8px 12px;border-left:1px solid var(--line)}
@container (orientation:portrait){
.@side>*{width:auto;flex:0 0 18cqh;border-left:0;border-top:1px solid var(--line)}
}`;

/** The strip of sliders and buttons under the picture. */
export const DESK_STYLES = `
.@desk>*{display:grid;gap:6px;width:min(100%,900px);margin:auto;padding:8px 10px;text-align:center}
.@desk p{min-height:1.5em;color:var(--accent)}
.@desk input{flex:1 1 120px;height:36px}
.@desk output{white-space:pre}`;
