<?php
// Lists the tokens of PHP files with PHP's own parser. ../parser_programs.py describes the output.

const KINDS = [T_COMMENT => "comment", T_DOC_COMMENT => "comment", T_STRING => "name",
    T_CONSTANT_ENCAPSED_STRING => "quoted", T_ENCAPSED_AND_WHITESPACE => "string",
    T_INLINE_HTML => "string"];

foreach (array_slice($argv, 1) as $path) {
    try {
        foreach (@PhpToken::tokenize(file_get_contents($path), TOKEN_PARSE) as $token) {
            if (isset(KINDS[$token->id])) {
                echo KINDS[$token->id], " ", $token->pos, " ", $token->pos + strlen($token->text), ",";
            }
        }
    } catch (CompileError) {
        echo "error";
    }
    echo "\n";
}
