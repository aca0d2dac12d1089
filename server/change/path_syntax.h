// Tells from the text around a name whether it stands in a URL, a path or an import. `before` and
// `after` are the rest of its line. Nothing here looks at the disk.
#pragma once

#include "spell/syntax/language.h"

#include <llvm/ADT/StringRef.h>

namespace spelld::change {

/// A placeholder in a URL, such as `${name}`, is not part of it.
bool isInUrl(llvm::StringRef before);

/// The parts of `before` and `after` that belong to a path around the name.
llvm::StringRef pathBefore(llvm::StringRef before);
llvm::StringRef pathAfter(llvm::StringRef after);

/// Whether there is a slash in that path, or it ends with something like `.txt`.
bool isInPath(llvm::StringRef before, llvm::StringRef after);
bool endsWithExtension(llvm::StringRef text);

/// `#include <name.h>`, `import x from "./name"`, `require("name")` and their like.
bool isInImportedPath(const spell::Language &language, llvm::StringRef before);

/// Whether an identifier is one that a file must be named after: `import name` and
/// `from name import x` in Python, or `mod name;` in Rust.
bool isImportedModule(const spell::Language &language, llvm::StringRef before,
                      llvm::StringRef after);

/// Whether an identifier is one that an import takes from a module, as in `from a import name`,
/// `import { name } from "a"` or `use a::name`. `earlier` is the text up to the name.
bool isImportedName(const spell::Language &language, llvm::StringRef earlier);

} // namespace spelld::change
