# Lists the tokens of Ruby files with Ripper. ../parser_programs.py describes the output.
require "ripper"

KINDS = { on_comment: "comment", on_embdoc: "comment", on_tstring_content: "string",
          on_ident: "name", on_const: "name" }.freeze

ARGV.each do |path|
  source = File.read(path, encoding: "UTF-8")
  lexer = Ripper::Lexer.new(source)
  tokens = lexer.lex
  next puts("error") if lexer.error?

  starts = source.lines.each_with_object([0]) { |line, list| list << (list.last + line.bytesize) }
  tokens.each do |(line, column), kind, text|
    first = starts[line - 1] + column
    print "#{KINDS[kind]} #{first} #{first + text.bytesize}," if KINDS.key?(kind)
    print "string #{first + text.bytesize} #{source.bytesize}," if kind == :on___end__
  end
  puts
rescue ArgumentError # An unknown encoding in a magic comment.
  puts "error"
end
