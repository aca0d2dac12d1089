#include "server/lsp/commands.h"

#include "server/config/word_file.h"

namespace spelld::lsp {

using namespace protocol;

void Commands::onAddWord(const AddWordArgument &argument, const Callback<NoParams> &reply) {
  AbsolutePath wordFile = config::userWordFile();
  if (argument.scope == AddWordArgument::Scope::Project) {
    const AbsolutePath root = projects_.projectOf(fileOf(argument.uri))->root();
    if (root.empty())
      return reply.fail(ErrorCode::RequestFailed, "The file is in no project");
    wordFile = config::projectWordFile(root);
  }
  if (llvm::Error error = config::addWords(wordFile, {argument.word}).takeError())
    return reply.fail(ErrorCode::RequestFailed, "Cannot add " + inQuotes(argument.word) + ": " +
                                                    llvm::toString(std::move(error)));
  projects_.reloadSettings(Projects::Reindex::No);
  reply({});
}

void Commands::onApplyEdit(const ApplyEditArgument &argument, const Callback<bool> &reply) {
  client_.applyEdit("Fix spelling", argument.edit, reply);
}

} // namespace spelld::lsp
