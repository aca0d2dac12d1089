// Lists the tokens of C# files with Roslyn. ../parser_programs.py describes the output.
using System;
using System.IO;
using System.Linq;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using static Microsoft.CodeAnalysis.CSharp.SyntaxKind;

foreach (string path in args) {
  // ReadAllText would drop a byte-order mark, and so shift every offset.
  string source = Encoding.UTF8.GetString(File.ReadAllBytes(path)).Replace('\uFEFF', ' ');
  SyntaxTree tree = Parse(source);
  bool failed = tree.GetDiagnostics().Any(found => found.Severity == DiagnosticSeverity.Error);
  Console.WriteLine(failed ? "error" : List(tree, 0, new StringBuilder()).ToString());
}

static SyntaxTree Parse(string source) =>
    CSharpSyntaxTree.ParseText(source, new CSharpParseOptions(LanguageVersion.Preview, DocumentationMode.None));

static StringBuilder List(SyntaxTree tree, int offset, StringBuilder line) {
  foreach (SyntaxToken token in tree.GetRoot().DescendantTokens()) {
    string kind = token.Kind() switch {
      IdentifierToken => "name",
      InterpolatedStringTextToken => "string",
      var other when other.ToString().EndsWith("StringLiteralToken") => "quoted",
      _ => null,
    };
    if (kind != null)
      line.Append($"{kind} {offset + token.Span.Start} {offset + token.Span.End},");
    foreach (SyntaxTrivia trivia in token.LeadingTrivia.Concat(token.TrailingTrivia))
      if (trivia.Kind() is SingleLineCommentTrivia or MultiLineCommentTrivia)
        line.Append($"comment {offset + trivia.Span.Start} {offset + trivia.Span.End},");
      else if (trivia.Kind() is DisabledTextTrivia) // Code under an `#if` that is false.
        List(Parse(trivia.ToString()), offset + trivia.Span.Start, line);
      else if (trivia.IsDirective)
        foreach (SyntaxTrivia inner in trivia.GetStructure().DescendantTrivia())
          if (inner.Kind() is SingleLineCommentTrivia)
            line.Append($"comment {offset + inner.Span.Start} {offset + inner.Span.End},");
  }
  return line;
}
