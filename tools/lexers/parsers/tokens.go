// Lists the tokens of Go files with go/scanner. ../parser_programs.py describes the output.
package main

import (
	"fmt"
	"go/scanner"
	"go/token"
	"os"
	"strings"
)

var kinds = map[token.Token]string{token.COMMENT: "comment", token.STRING: "quoted", token.IDENT: "name"}

func tokensOf(source []byte) string {
	var lexer scanner.Scanner
	var line strings.Builder
	file := token.NewFileSet().AddFile("", -1, len(source))
	lexer.Init(file, source, nil, scanner.ScanComments)
	for {
		position, kind, text := lexer.Scan()
		if lexer.ErrorCount != 0 {
			return "error"
		} else if kind == token.EOF {
			return line.String()
		} else if name, wanted := kinds[kind]; wanted {
			begin := file.Offset(position)
			fmt.Fprint(&line, name, " ", begin, " ", begin+len(text), ",")
		}
	}
}

func main() {
	for _, path := range os.Args[1:] {
		source, err := os.ReadFile(path)
		if err != nil {
			panic(err)
		}
		fmt.Println(tokensOf(source))
	}
}
