/** What every game needs. Parts that are loaded on demand bring their own rules. */
export const STYLES = `
.@host{--accent:#5ff2ff;--dim:#9aa7b8;--line:color-mix(in srgb,var(--accent) 35%,#000);container-type:size;width:100%;height:100%;max-height:100dvh;aspect-ratio:4/3;overflow:hidden;background:#000;color:#e8f0f8;color-scheme:dark;font:15px/1.45 ui-monospace,Consolas,monospace;outline:0;accent-color:var(--accent)}
:where(.@host) *{box-sizing:border-box;margin:0;min-width:0}
.@layout{position:relative;display:grid;height:100%;grid-template:"bar bar" auto "stage side" minmax(0,1fr) "desk side" auto "touch touch" auto/minmax(0,1fr) auto}
.@stage{grid-area:stage;position:relative}
.@desk{grid-area:desk}
.@side{grid-area:side}
.@touch{grid-area:touch}
.@picture{position:absolute;inset:0;touch-action:none;user-select:none}
.@bar,.@row,.@choices{display:flex;flex-wrap:wrap;gap:8px;align-items:center}
.@row{justify-content:center}
.@bar{grid-area:bar;z-index:3;padding:6px 10px;font-size:13px}
.@bar b{flex:1 1 0;color:var(--accent);letter-spacing:.15em;text-transform:uppercase;white-space:nowrap;overflow:hidden}
.@host button{font:inherit;color:inherit;background:#05080c;border:1px solid var(--line);border-radius:4px;padding:.5em 1em;cursor:pointer;touch-action:manipulation}
.@bar button,.@choices button,.@minor button{padding:.3em .7em}
.@host button:hover,.@host [aria-pressed=true]{border-color:var(--accent);color:var(--accent)}
.@host [aria-pressed=true]{background:var(--line);color:#fff}
.@host button:focus{outline:2px solid #fff;outline-offset:2px}
.@host button.@main{min-width:9em;background:var(--accent);color:#000;font-weight:700;box-shadow:0 0 18px -2px var(--accent)}
.@dialog{grid-area:stage/1/-1/-1;z-index:2;display:flex;overflow:auto;padding:8px;background:#000a}
.@panel{margin:auto;display:grid;gap:min(16px,2.4cqh);justify-items:center;max-width:640px;padding:min(24px,3.5cqmin);text-align:center;overflow-wrap:anywhere;background:#03060af5;border:1px solid var(--line);border-radius:8px;box-shadow:0 0 40px -12px var(--accent)}
.@start{background:#0003}
.@host h1,.@host h2{font:inherit;font-size:22px;letter-spacing:.18em;text-transform:uppercase;color:var(--accent);text-shadow:0 0 14px var(--accent)}
.@host h1{font-size:clamp(22px,6cqmin,46px)}
.@note,.@keys,.@table,.@minor{font-size:13px}
.@note,.@keys,.@table>:nth-child(odd){color:var(--dim)}
.@prose{text-align:left;justify-self:stretch}
.@table{display:grid;grid-template-columns:max-content auto;gap:8px 14px;align-items:baseline;text-align:left}
.@keys{gap:4px 16px}
.@host kbd{font:inherit;color:#fff;padding:0 .4em;margin-right:3px;border:1px solid #456;border-radius:3px;display:inline-block}
.@ending{grid-area:stage;background:none}
.@ending .@panel{padding:0;gap:10px;background:none;border:0;box-shadow:none;max-width:520px}
.@top .@panel{margin-top:10cqh}
.@bottom{grid-area:desk}
.@bottom .@panel{display:flex;flex-wrap:wrap;justify-content:center;align-items:center;max-width:700px}
.@bottom .@popup{width:100%;padding:.2em 1em}
.@popup{padding:.6em 1em;font-size:clamp(16px,3cqmin,24px);font-weight:700;border:2px solid;border-radius:8px}
.@ending .@note,.@notice{padding:3px 12px;border-radius:4px;background:#000c;color:#fff}
.@notices{position:absolute;z-index:3;inset:14% 10px auto;display:grid;gap:4px;justify-items:center;pointer-events:none;overflow-wrap:anywhere}
.@notice,.@notices .@problem{animation:cosmic-fade var(--for,4s) forwards}
.@problem{--for:10s;padding:8px 12px;border:1px solid #f66;border-radius:4px;background:#200;color:#fcc;font-size:13px}
@keyframes cosmic-fade{85%{opacity:1}to{opacity:0}}
@media (pointer:coarse){.@keys{display:none}.@host button{min-height:36px}}
@container (orientation:portrait){
.@layout{grid-template:"bar" auto "stage" minmax(0,1fr) "side" auto "desk" auto "touch" auto/minmax(0,1fr)}
}
@container (orientation:landscape) and (max-height:460px){
.@layout{grid-template:"stage bar" auto "stage side" minmax(0,1fr) "desk desk" auto "touch touch" auto/minmax(0,1fr) min-content}
.@bar b{display:none}
.@dialog{grid-column:stage}
.@bar button{flex:1;min-width:max-content}
}`;
