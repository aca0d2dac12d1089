// The URI of a notebook's cell is that of the notebook, with a scheme of its own and a fragment.
#pragma once

#include "server/lsp/file_uri.h"
#include "server/platform/system.h"

#include <llvm/ADT/StringRef.h>

namespace spelld::lsp {

/// Equal for the cells of one notebook. Empty for any other document.
inline llvm::StringRef notebookOf(llvm::StringRef uri) {
  return uri.consume_front("vscode-notebook-cell:") ? uri.split('#').first : "";
}

/// The document's own file, or that of its notebook.
inline AbsolutePath savedFileOf(llvm::StringRef uri) {
  llvm::StringRef notebook = notebookOf(uri);
  if (notebook.empty())
    return fileOf(uri);
  if (AbsolutePath onShare =
          platform::kIsWindows ? fileOf("file:" + notebook.str()) : AbsolutePath();
      platform::exists(onShare))
    return onShare;
  // In a remote window, the URI also names the machine that we run on.
  if (notebook.consume_front("//"))
    notebook = notebook.substr(notebook.find('/'));
  return fileOf("file://" + notebook.str());
}

} // namespace spelld::lsp
