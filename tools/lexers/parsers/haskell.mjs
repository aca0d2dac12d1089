// Lists the tokens of Haskell files with tree-sitter's grammar. ../parser_programs.py describes the output.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Language, Parser } from "web-tree-sitter";

const kinds = {
  comment: "comment",
  haddock: "comment",
  string: "quoted",
  quasiquote_body: "string",
  pragma: "string",
  variable: "name",
};

await Parser.init();
const grammar = import.meta.resolve("tree-sitter-haskell/tree-sitter-haskell.wasm");
const parser = new Parser().setLanguage(await Language.load(fileURLToPath(grammar)));
for (const path of process.argv.slice(2)) {
  const tree = parser.parse(readFileSync(path, "utf8"));
  const tokens = tree.rootNode
    .descendantsOfType(Object.keys(kinds))
    .map((node) => `${kinds[node.type]} ${node.startIndex} ${node.endIndex}`);
  console.log(tree.rootNode.hasError ? "error" : tokens.join(","));
  tree.delete();
}
