// Lists the tokens of JavaScript and TypeScript files with TypeScript's parser.
// ../parser_programs.py describes the output.
import { readFileSync } from "node:fs";
import ts from "typescript";

function list(node, file, out) {
  if (ts.isJSDoc(node)) return;
  if (node.kind > ts.SyntaxKind.LastToken) {
    for (const child of node.getChildren(file)) list(child, file, out);
    return;
  }
  if (ts.isJsxText(node)) {
    out.push(`string ${node.pos} ${node.end}`);
    return;
  }
  // What lies between two tokens is blanks and comments.
  const begin = node.getStart(file);
  if (file.text.slice(node.pos, begin).trim()) out.push(`comment ${node.pos} ${begin}`);
  if (ts.isIdentifier(node)) out.push(`name ${begin} ${node.end}`);
  else if (ts.isRegularExpressionLiteral(node))
    out.push(`string ${begin + 1} ${begin + node.text.lastIndexOf("/")}`);
  else if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
    out.push(`string ${begin + 1} ${node.end - 1}`);
}

for (const path of process.argv.slice(2)) {
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
  const out = [];
  if (file.parseDiagnostics.length === 0) list(file, file, out);
  console.log(file.parseDiagnostics.length === 0 ? out.join(",") : "error");
}
