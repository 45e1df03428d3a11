import * as ts from 'typescript';

/**
 * Node 20 gives every `{ ...a, b }` a hidden class of its own. That makes the literal ten times slower, and slows all
 * code that reads the result. With `...null` in front it means the same, and takes the ordinary path.
 */
export function withFastSpreads(code: string): string {
  const starts: number[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isObjectLiteralExpression(node) && node.properties.length > 1 && ts.isSpreadAssignment(node.properties[0])) {
      starts.push(node.properties.pos);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest));
  return [0, ...starts].map((start, index) => code.slice(start, starts[index])).join(' ...null,');
}
