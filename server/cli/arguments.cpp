#include "server/cli/arguments.h"

#include "server/cli/report.h"
#include "server/platform/environment.h"
#include "server/platform/file_system.h"
#include "spell/rules/table.h"

#include <CLI/CLI.hpp>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <utility>

namespace spelld::cli {
namespace {

constexpr const char *kFooter = R"(With no command, spelld serves LSP on standard input and output.
`spelld clangd [ARGUMENT...]` does so around clangd, as spelld-clangd does.
Exit status: 0 nothing found or left, 1 findings, 2 could not do the job.
`spelld COMMAND --help` lists a command's options.)";

constexpr const char *kOptionalRevision = "[=REV]";

/// Shows an option as it is typed, without CLI11's notes on types and exclusions.
class HelpFormatter : public CLI::Formatter {
  std::string make_option_opts(const CLI::Option *option) const override {
    const std::string value = option->get_type_name();
    if (option->get_positional() || option->get_items_expected_max() == 0)
      return "";
    return value == kOptionalRevision ? value : "=" + value;
  }
};

// CLI11 reads `[a,b]` as a list and `++`, `%%` and `{}` as marks, but they are file names too.
// So such an argument gets a first byte that no real one can hold, which is removed afterwards.
constexpr char kLiteralMark = '\0';

/// pre-commit appends the names of files with no `--` before them. No option has a dot or a slash
/// in its name, so `-x.md` is a file if there is one.
bool isFileWithDash(const std::string &argument) {
  return argument.starts_with('-') && argument.find_first_of("./") < argument.find('=') &&
         platform::exists(platform::resolveTypedPath(argument));
}

/// The arguments as CLI11 needs them, last to first. All that follow `--` are marked as literal. A
/// bare `--diff` gets its default value, or it would take the next path for one.
std::vector<std::string> prepare(std::span<const std::string> arguments) {
  std::vector<std::string> result;
  bool afterOptions = false;
  for (const std::string &argument : arguments) {
    if (argument == "--" && !std::exchange(afterOptions, true))
      continue;
    if (afterOptions || argument.find_first_of("[+%{") == 0 || isFileWithDash(argument))
      result.push_back(kLiteralMark + argument);
    else if (argument.starts_with("--") && argument.find('=') == argument.size() - 1)
      throw CLI::ValidationError(argument, "the value is empty"); // Often an unset variable in CI.
    else
      result.push_back(argument == "--diff" ? "--diff=HEAD" : argument);
  }
  return {result.rbegin(), result.rend()};
}

std::string withoutLiteralMark(std::string argument) {
  std::erase(argument, kLiteralMark);
  return argument;
}

template <typename Text>
CLI::Option *addText(CLI::App &app, const std::string &name, const std::string &valueName,
                     Text &text, const std::string &help) {
  return app.add_option(name, text, help)->transform(withoutLiteralMark)->type_name(valueName);
}

template <typename Value>
CLI::Option *addChoice(CLI::App &app, const std::string &name, Value &value,
                       const std::vector<std::pair<std::string, Value>> &choices,
                       const std::string &help) {
  std::string names;
  for (const auto &choice : choices)
    names += (names.empty() ? "" : "|") + choice.first;
  const auto choose = [=, &value](const std::string &given) {
    const auto choice = std::ranges::find(choices, given, &std::pair<std::string, Value>::first);
    if (choice == choices.end())
      throw CLI::ValidationError(name,
                                 "expected " + names + ", not '" + withoutLiteralMark(given) + "'");
    value = choice->second;
  };
  return app.add_option_function<std::string>(name, choose, help)->type_name(names)->take_last();
}

CLI::Option *addOffSwitch(CLI::App &app, const std::string &name, bool &on,
                          const std::string &help) {
  return app.add_flag_callback(name, [&on] { on = false; }, help);
}

void addLevel(CLI::App &app, std::optional<bool> &strict) {
  addChoice(app, "--level", strict, {{"default", false}, {"strict", true}},
            "Override the configured level; strict reports every unknown word");
}

void addLog(CLI::App &app, std::optional<platform::LogLevel> &level) {
  std::vector<std::pair<std::string, std::optional<platform::LogLevel>>> choices;
  choices.reserve(platform::kLogLevelNames.size());
  for (const std::string_view name : platform::kLogLevelNames)
    choices.emplace_back(name, platform::parseLogLevel(name));
  addChoice(app, "--log", level, choices,
            "Say on standard error what spelld does and why (default: warning)");
}

/// An option that takes several of `choices` with commas between them, and may be repeated.
template <typename Value>
void addList(CLI::App &app, const std::string &name, std::set<Value> &chosen,
             const std::vector<Value> &choices, const std::string &help) {
  const auto nameOf = [](Value value) { return llvm::StringRef(spell::nameOf(value)); };
  const std::string names = llvm::join(llvm::map_range(choices, nameOf), ", ");
  const auto choose = [=, &chosen](const std::string &list) {
    for (const llvm::StringRef given : llvm::split(list, ',')) {
      const auto choice = std::ranges::find(choices, given.trim(), nameOf);
      if (choice == choices.end())
        throw CLI::ValidationError(name, "expected any of " + names + ", not '" +
                                             withoutLiteralMark(given.str()) + "'");
      chosen.insert(*choice);
    }
  };
  app.add_option_function<std::string>(name, choose, help + ": " + names)
      ->type_name("LIST")
      ->trigger_on_parse();
}

void addFilter(CLI::App &app, FindingFilter &filter) {
  using enum spell::Context;
  using enum spell::Confidence;
  addList(app, "--rule", filter.rules, {spell::allRules().begin(), spell::allRules().end()},
          "Only these rules");
  addList(app, "--context", filter.contexts, {Comment, Prose, String, Identifier, Path},
          "Only these kinds of place");
  addList(app, "--confidence", filter.confidences, {Certain, Likely, Possible},
          "Only these confidences");
}

void addSelection(CLI::App &app, Selection &selection) {
  addText(app, "PATH", "", selection.paths, "Files and folders (default: the current folder)");
  addText(app, "--diff", kOptionalRevision, selection.since,
          "Only lines new since the merge base with REV (default: HEAD)");
  CLI::Option *baseline =
      addText(app, "--baseline", "FILE", selection.baseline, "Hide the findings listed in FILE");
  addOffSwitch(app, "--no-baseline", selection.useBaseline, "Ignore the project's baseline")
      ->excludes(baseline);
  addOffSwitch(app, "--no-project", selection.useProject,
               "Judge each file alone, without the rest of its project");
  app.add_flag("--force-exclude", selection.forceExclude,
               "Skip excluded, generated and vendored files even when they are named");
  addLevel(app, selection.strict);
  addFilter(app, selection.filter);
}

void addFailOn(CLI::App &app, spell::Severity &severity) {
  using enum spell::Severity;
  std::vector<std::pair<std::string, spell::Severity>> choices;
  for (const spell::Severity choice : {Error, Warning, Information, Hint})
    choices.emplace_back(spell::nameOf(choice), choice);
  addChoice(app, "--fail-on", severity, choices,
            "Exit with 1 only for a finding of this severity or a graver one (default: hint)");
}

void addOutput(CLI::App &app, std::string &format, Console::Options &console) {
  std::vector<std::pair<std::string, std::string>> formats;
  for (const std::string_view name : Report::formatNames())
    formats.emplace_back(name, name);
  addChoice(app, "--format", format, formats, "How to print findings (default: rich)");
  addChoice(app, "--color", console.color,
            {{"auto", std::nullopt}, {"always", true}, {"never", false}},
            "When to use color (default: on a terminal, unless NO_COLOR is set)");
  app.add_flag("-q,--quiet", console.quiet, "Print no progress bar and no summary");
}

/// Adds a subcommand that becomes the invocation's command once its options are parsed.
template <typename Command>
std::pair<CLI::App &, Command &> addCommand(CLI::App &parent, const std::string &name,
                                            const std::string &help, Invocation &invocation) {
  const auto command = std::make_shared<Command>();
  CLI::App *app = parent.add_subcommand(name, help)->footer("");
  app->callback([command, &invocation] { invocation.command = *command; });
  addLog(*app, invocation.logLevel);
  return {*app, *command};
}

std::string describeRules() {
  constexpr size_t kIdColumnWidth = 18;
  std::string text = "Rules:";
  for (const spell::Rule rule : spell::allRules()) {
    const spell::RuleRow &row = spell::rowOf(rule);
    std::string id(row.id);
    id.resize(std::max(id.size() + 1, kIdColumnWidth), ' ');
    text +=
        "\n  " + id + std::string(row.description) + (row.isOnByDefault ? "" : " (off by default)");
  }
  return text;
}

void addCheck(CLI::App &parent, Invocation &invocation) {
  auto [app, check] = addCommand<CheckCommand>(
      parent, "check", "Report mistakes in files and folders; - is standard input", invocation);
  app.footer(describeRules());
  addOutput(app, check.format, invocation.console);
  addSelection(app, check.selection);
  addFailOn(app, check.selection.failOn);
  app.add_flag("--staged", check.selection.staged, "Only what is about to be committed");
  addText(app, "--stdin-filename", "PATH", check.selection.standardInputName,
          "Check standard input as if it were saved at PATH");
  addText(app, "--write-baseline", "FILE", check.writeBaseline,
          "Record all findings in FILE instead of reporting them")
      ->excludes("--diff")
      ->excludes("--staged");
}

void addFix(CLI::App &parent, Invocation &invocation) {
  auto [app, fix] = addCommand<FixCommand>(
      parent, "fix", "Apply the fixes that are safe unseen, and list what is left", invocation);
  app.add_flag("--dry-run", fix.dryRun, "Print the fixes as a patch and change nothing");
  app.add_flag("--strings", fix.strings, "Fix string literals too");
  app.add_flag("-i,--interactive", fix.interactive, "Ask about each of the other findings")
      ->excludes("--dry-run");
  addText(app, "--plan", "FILE", fix.plan,
          "Apply a file from `spelld plan`, and nothing else; - is standard input")
      ->excludes("--interactive");
  addOutput(app, fix.format, invocation.console);
  addSelection(app, fix.selection);
  addFailOn(app, fix.selection.failOn);
}

void addPlan(CLI::App &parent, Invocation &invocation) {
  auto [app, plan] = addCommand<PlanCommand>(
      parent, "plan", "Print one line for each distinct mistake, to edit and give to fix --plan",
      invocation);
  app.add_flag("-q,--quiet", invocation.console.quiet, "Print no progress bar and no summary");
  addSelection(app, plan.selection);
}

void addRecover(CLI::App &parent, Invocation &invocation) {
  auto [app, recover] = addCommand<RecoverCommand>(
      parent, "recover", "List, finish or undo a change of several files that was interrupted",
      invocation);
  addText(app, "PATH", "", recover.path, "A path in the project (default: .)");
  app.add_flag("--finish", recover.finish, "Make the rest of the change");
  app.add_flag("--undo", recover.undo, "Put every file back as it was")->excludes("--finish");
}

void addExplain(CLI::App &parent, Invocation &invocation) {
  auto [app, explain] = addCommand<ExplainCommand>(
      parent, "explain", "Say why a word is or is not reported", invocation);
  addText(app, "WORD", "", explain.word, "The word or name")->required();
  addText(app, "PATH", "", explain.path, "Use this path's project and settings (default: .)");
  addLevel(app, explain.strict);
}

void addWords(CLI::App &parent, Invocation &invocation) {
  CLI::App &words = *parent.add_subcommand("words", "Edit the project's word list")->footer("");
  words.require_subcommand(1);

  auto [addApp, add] = addCommand<AddWordsCommand>(words, "add", "Accept words", invocation);
  addText(addApp, "WORD", "", add.words, "The words to accept")->required();
  addApp.add_flag("--user", add.user, "Add to your own list, which applies in every project");

  auto [pruneApp, prune] = addCommand<PruneWordsCommand>(
      words, "prune", "Remove the entries that no file needs, and list idle directives",
      invocation);
  pruneApp.add_flag("--dry-run", prune.dryRun, "List them and change nothing");
}

void addMigrate(CLI::App &parent, Invocation &invocation) {
  auto [app, migrate] = addCommand<MigrateCommand>(
      parent, "migrate", "Write the settings of codespell, typos and cspell as spelld.toml",
      invocation);
  app.add_flag("--dry-run", migrate.dryRun, "Print the settings and write nothing");
}

} // namespace

Invocation parseArguments(std::span<const std::string> arguments) {
  Invocation invocation;
  CLI::App app("A spell checker and language server for source code", "spelld");
  app.formatter(std::make_shared<HelpFormatter>());
  app.allow_windows_style_options(false); // On Windows too, `/a` is a path.
  app.footer(kFooter)->require_subcommand(0, 1);
  app.set_version_flag("-V,--version", "spelld " SPELLD_VERSION, "Print the version and exit");
  app.add_flag("--stdio")->description("Serve LSP on standard input and output (the default)");
  // LSP recommends this option, and some clients pass it unasked. `initialize` repeats its value.
  app.add_option("--clientProcessId")->group("");
  addLog(app, invocation.logLevel);
  addCheck(app, invocation);
  addFix(app, invocation);
  addPlan(app, invocation);
  addRecover(app, invocation);
  addExplain(app, invocation);
  addWords(app, invocation);
  addMigrate(app, invocation);

  try {
    app.parse(prepare(arguments));
  } catch (const CLI::CallForHelp &) {
    return {PrintCommand{app.help()}};
  } catch (const CLI::CallForVersion &version) {
    return {PrintCommand{std::string(version.what()) + "\n"}};
  } catch (const CLI::ParseError &error) {
    return {UsageError{error.what()}};
  }
  return invocation;
}

} // namespace spelld::cli
