/** `@` stands for the prefix that every class has. */
const RULES = `
.@host{--accent:#5ff2ff;--dim:#9aa7b8;--line:color-mix(in srgb,var(--accent) 35%,#000);container-type:size;width:100%;height:100%;max-height:100dvh;aspect-ratio:4/3;overflow:hidden;background:#000;color:#e8f0f8;color-scheme:dark;font:15px/1.45 ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;outline:0;accent-color:var(--accent);-webkit-tap-highlight-color:transparent}
.@host *{box-sizing:border-box;margin:0;min-width:0}
.@layout{position:relative;display:grid;height:100%;grid-template:"bar bar" auto "stage side" minmax(0,1fr) "desk side" auto "touch touch" auto/minmax(0,1fr) auto}
.@stage{grid-area:stage;position:relative}
.@picture{position:absolute;inset:0;touch-action:none;user-select:none}
.@bar,.@desk,.@row{display:flex;flex-wrap:wrap;gap:8px;align-items:center;justify-content:center}
.@bar{grid-area:bar;padding:6px 10px;font-size:13px;gap:6px;justify-content:end}
.@bar b{flex:1 1 0;color:var(--accent);letter-spacing:.15em;text-transform:uppercase;white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
.@desk{grid-area:desk}
.@desk>*{padding:8px 10px;width:min(100%,900px)}
.@desk input{flex:1 1 120px;height:36px}
.@desk output{white-space:nowrap}
.@side{grid-area:side;display:flex;flex-direction:column;min-height:0;font-size:12px}
.@side>*{width:min(300px,28cqw);flex:1 1 0;overflow:auto;padding:8px 12px;border-left:1px solid var(--line)}
.@turn,.@inspector{display:grid;gap:6px;align-content:start;text-align:center}
.@turn>p{min-height:1.5em;color:var(--accent)}
.@side>.@inspector{flex-grow:3}
.@log{display:flex;flex-direction:column;gap:6px;color:var(--dim);overflow-wrap:anywhere}
.@log>:first-child{color:#fff}
.@host button{font:inherit;color:inherit;background:#05080cd9;border:1px solid var(--line);border-radius:4px;padding:.5em 1em;cursor:pointer;touch-action:manipulation;overflow-wrap:anywhere}
.@bar button,.@choices button{padding:.3em .7em}
.@host button:hover,.@host [aria-pressed=true]{border-color:var(--accent);color:var(--accent)}
.@host [aria-pressed=true]{background:color-mix(in srgb,var(--accent) 18%,#000)}
.@host button:focus-visible,.@dialog button:focus{outline:2px solid #fff;outline-offset:2px}
.@host .@main,.@host .@main:hover{min-width:9em;background:var(--accent);border-color:var(--accent);color:#000;font-weight:700;box-shadow:0 0 18px -2px var(--accent)}
.@dialog{grid-area:stage/stage/touch/side;z-index:2;display:flex;overflow:auto;padding:12px;background:#000a}
.@panel{margin:auto;display:grid;gap:16px;justify-items:center;max-width:min(100%,680px);padding:24px;text-align:center;overflow-wrap:anywhere;background:#03060aeb;border:1px solid var(--line);border-radius:8px;box-shadow:0 0 40px -12px var(--accent)}
.@start{background:#0004}
.@start .@panel{background:#03060ac7}
.@host h1,.@host h2{font:inherit;font-size:22px;letter-spacing:.18em;text-transform:uppercase;color:var(--accent);text-shadow:0 0 14px var(--accent)}
.@host h1{font-size:clamp(24px,6cqmin,46px);line-height:1.15}
.@note{color:var(--dim);font-size:13px}
.@prose{text-align:left;display:grid;gap:10px;justify-self:stretch}
.@table{display:grid;grid-template-columns:auto auto;gap:7px 14px;align-items:baseline;text-align:left;font-size:13px}
.@table>:nth-child(odd){color:var(--dim);text-align:right;overflow-wrap:normal;min-width:auto}
.@choices{display:flex;flex-wrap:wrap;gap:6px}
.@keys{font-size:12px;gap:4px 16px;color:var(--dim)}
.@host kbd{font:inherit;color:#fff;padding:0 .4em;margin-right:3px;border:1px solid #456;border-radius:3px;white-space:nowrap}
.@ending{grid-area:stage;background:none}
.@ending .@panel{padding:0;gap:10px;background:none;border:0;box-shadow:none;max-width:min(100%,520px)}
.@bottom .@panel{margin-bottom:0}
.@popup{padding:16px 24px;font-size:clamp(16px,3.4cqmin,24px);font-weight:700;border:2px solid;border-radius:8px;box-shadow:0 4px 30px #000}
.@ending .@note,.@notice{padding:3px 12px;border-radius:4px;background:#000c;color:#fff}
.@notices{position:absolute;z-index:3;inset:14% 10px auto;display:grid;gap:4px;justify-items:center;text-align:center;pointer-events:none;overflow-wrap:anywhere}
.@notices>*{animation:@fade 4s forwards}
.@problem{padding:8px 12px;border:1px solid #f66;border-radius:4px;background:#200;color:#fcc;font-size:13px;animation-duration:10s}
@keyframes @fade{85%{opacity:1}to{opacity:0}}
.@touch{grid-area:touch;display:none;justify-content:space-between;align-items:end;gap:12px;padding:8px 12px 20px;pointer-events:none;user-select:none;-webkit-user-select:none}
.@fingers .@touch:not(:empty){display:flex}
.@fingers .@keys{display:none}
.@fingers button{min-height:36px}
.@cluster,.@cross{display:flex;flex-wrap:wrap-reverse;gap:8px;pointer-events:auto;touch-action:none}
.@cluster+.@cluster{flex-direction:row-reverse}
.@cross{display:grid;grid-template:repeat(3,52px)/repeat(3,60px);gap:0;margin:auto auto 0}
.@touch button{width:74px;height:74px;padding:0;border-radius:50%;border-color:var(--accent);color:var(--accent);font-size:13px;touch-action:none}
.@cross button{width:auto;height:auto;border-radius:12px}
.@touch .@glyph{font-size:24px}
.@touch .@down{background:var(--line)}
@container (orientation:portrait){
.@layout{grid-template:"bar" auto "stage" minmax(0,1fr) "side" auto "desk" auto "touch" auto/minmax(0,1fr)}
.@side>*{width:auto;flex:0 0 18cqh;border-left:0;border-top:1px solid var(--line)}
.@panel{padding:20px 14px}
}
@container (orientation:landscape){
.@touch{position:absolute;grid-area:stage;inset:auto 0 0;z-index:1;opacity:.75}
.@cluster{max-width:160px}
.@cross{margin:0}
}
@container (orientation:landscape) and (max-height:460px){
.@layout{grid-template:"stage side bar" minmax(0,1fr) "desk desk desk" auto/minmax(0,1fr) auto auto}
.@bar{flex-flow:column;justify-content:start;align-items:stretch;padding:6px}
.@bar b{display:none}
.@dialog:not(.@ending){grid-area:1/1/-1/3;padding:6px}
.@panel{gap:9px;padding:12px 18px}
.@touch{grid-area:1/1/2/-1}
}`;

export const STYLES: string = /* @__PURE__ */ RULES.replace(/@(?!container|keyframes)/g, "cosmic-");
