//! Lists the tokens of a Rust file with rustc's lexer, which only a macro can reach.
//! ../parser_programs.py describes the output.
extern crate proc_macro;
use proc_macro::{Span, TokenStream, TokenTree};

/// Is called as `list!{` and the file's text, at the very start of a crate.
#[proc_macro]
pub fn list(input: TokenStream) -> TokenStream {
    visit(input);
    println!();
    TokenStream::new()
}

fn visit(tokens: TokenStream) {
    for token in tokens {
        match &token {
            TokenTree::Group(group) => {
                print("other", group.span_open());
                visit(group.stream());
                print("other", group.span_close());
            }
            TokenTree::Ident(_) => print("name", token.span()),
            TokenTree::Literal(text) if text.to_string().ends_with(['"', '#']) => {
                print("quoted", token.span())
            }
            _ => print("other", token.span()),
        }
    }
}

/// A span prints as `#0 bytes(10..20)`, which is the only stable way to its offsets.
fn print(kind: &str, span: Span) {
    let text = format!("{span:?}");
    let range = &text[text.find('(').unwrap() + 1..text.len() - 1];
    print!("{kind} {},", range.replace("..", " "));
}
