import { Row } from './rows';

const SHAPES = { gateway: ['{{', '}}'], host: ['([', '])'], match: ['[', ']'], backend: ['[(', ')]'] };

/** A flowchart: gateway → host → match with its protections → backends. */
export function mermaidOf(rows: readonly Row[]): string {
  const ids = new Map<string, string>();
  const lines = new Set(['flowchart LR']);
  const node = (shape: keyof typeof SHAPES, identity: string, ...label: string[]) => {
    const key = `${shape}\n${identity}`;
    if (!ids.has(key)) {
      ids.set(key, `${shape}${ids.size}`);
      lines.add(`  ${ids.get(key)}${SHAPES[shape][0]}"${label.map(escaped).join('<br/>')}"${SHAPES[shape][1]}`);
    }
    return ids.get(key)!;
  };
  const link = (from: string, to: string, label?: string) =>
    lines.add(`  ${from} -->${label ? `|"${escaped(label)}"|` : ''} ${to}`);

  rows.forEach(({ gateway, listeners, host, match, protections, backends }, index) => {
    const gatewayNode = node('gateway', gateway, gateway);
    const hostNode = node('host', `${gateway}\n${host}`, host);
    const matchNode = node('match', String(index), match, ...protections);
    link(gatewayNode, hostNode);
    link(hostNode, matchNode, listeners.join(', '));
    for (const backend of backends) {
      const [, name, share] = /^(.*?)(?: ([\d.]+%))?$/s.exec(backend)!;
      link(matchNode, node('backend', name, name), share);
    }
  });
  return [...lines].join('\n');
}

/** Anything that Mermaid, Markdown or HTML could take for syntax becomes an entity. */
function escaped(text: string): string {
  return text.replace(/[^\p{L}\p{N} .,:/=-]/gu, (character) => `#${character.codePointAt(0)};`);
}
