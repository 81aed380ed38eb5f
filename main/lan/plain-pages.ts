import { html } from 'hono/html';
import type { Language } from '../../rules/language.ts';
import { lanTexts } from '../../texts/lan/index.ts';

/** Text put into it is escaped. */
export type Markup = ReturnType<typeof html>;

export const plainStylesPath = '/plain.css';

/** CSS 2 throughout. Each `vw` follows a size in pixels, for browsers that have none. */
export const plainStyles = `
html { background: #07271d; color: #fbf3df; font: bold 26px/1.25 Arial, Helvetica, sans-serif; font-size: 2vw; }
body { margin: 3.2% 5.5% 0; }
h1 { margin: 0 0 0.4em; color: #f0c14f; font-size: 1.6em; }
p { margin: 0.4em 0; }
table { float: left; width: 76%; border-collapse: collapse; table-layout: fixed; }
caption { padding-bottom: 0.2em; color: #c9d8c6; text-align: left; }
th, td { padding: 0.1em 0.4em; overflow: hidden; border-top: 2px solid #2f7a5f; text-align: left; text-overflow: ellipsis; white-space: nowrap; }
th { color: #c9d8c6; font-size: 0.8em; }
.figure { width: 4.6em; text-align: center; }
td.figure { color: #ffe49a; }
.join { float: right; width: 20%; font-size: 0.8em; text-align: center; }
.join img { width: 100%; }
.middle { margin-top: 10%; font-size: 1.3em; text-align: center; }
.number { color: #ffe49a; font-size: 5em; letter-spacing: 0.1em; margin: 0; }
.small { color: #c9d8c6; font-size: 0.7em; }
@media (max-width: 700px) { html { font-size: 18px; } }
`;

/** A page with no script, which asks for itself again. */
export function plainPage(language: Language, refresh: string, body: Markup): Markup {
  return html`<!doctype html>
<html lang="${language}">
<head>
<meta http-equiv="Content-Type" content="text/html; charset=utf-8">
<meta http-equiv="refresh" content="${refresh}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Head Table</title>
<link rel="stylesheet" href="${plainStylesPath}">
</head>
<body><div role="main">${body}</div></body>
</html>`;
}

/** What a TV shows until the host lets it in. */
export function waitingPage(language: Language, number: number | 'new' | 'refused'): Markup {
  const t = lanTexts[language].tv;
  const asking = html`<p class="number">${number}</p><p>${t.askTheHost}</p>`;
  const middle = { new: html`<p>${t.needsCookies}</p>`, refused: html`<p>${t.refused}</p>` };
  return plainPage(
    language,
    number === 'new' ? '1' : '2',
    html`<div class="middle"><h1>Head Table</h1>
${typeof number === 'number' ? asking : middle[number]}
<p class="small">${t.onAPhone}</p></div>`,
  );
}
