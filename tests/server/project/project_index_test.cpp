#include "server/project/check_paths.h"
#include "server/project/project_index.h"
#include "spell/checker.h"
#include "tests/support/catch.h"
#include "tests/support/scratch_folder.h"

#include <mutex>
#include <set>
#include <thread>
#include <utime.h>

namespace spelld::project {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

const std::string kDeclaration = "int bufferLenght;\n";
const std::string kOther = "int bufferHeigth;\n";

struct Project : ScratchFolder {
  Project() {
    fs::create_directories(file("project/.git"));
    for (const char *name : {"a.c", "b.c", "sub/c.c"})
      save(name, kDeclaration);
  }

  AbsolutePath save(const std::string &name, std::string_view text) const {
    return write("project/" + name, text);
  }

  /// Lets the clock move on, so that the times of the files can be trusted.
  static void settle() { std::this_thread::sleep_for(std::chrono::milliseconds(40)); }

  ProjectIndex build(const IndexLimits &limits = {}) {
    filesRead.clear();
    std::mutex mutex;
    const auto summarize = [&](const AbsolutePath &saved, std::string_view text) {
      const std::scoped_lock lock(mutex);
      filesRead.insert(std::string(saved.fileName()));
      return spell::summarize(text, spell::languageOf(saved.string(), text));
    };
    return ProjectIndex::build(configuration, {}, summarize, limits);
  }

  std::string cacheName() const {
    return ".cache/spelld/" +
           fs::directory_iterator(file(".cache/spelld"))->path().filename().string();
  }

  config::Configuration configuration{path("project")};
  Names filesRead;
};

uint32_t usesIn(const ProjectIndex &index) { return index.vocabulary().filesUsing("bufferLenght"); }

TEST_CASE_METHOD(Project, "Only what changed since the last run is read") {
  settle();
  CHECK(usesIn(build()) == 3);
  CHECK(filesRead == Names{"a.c", "b.c", "c.c"});
  CHECK(usesIn(build()) == 3);
  CHECK(filesRead.empty());

  const auto time = fs::last_write_time(file("project/a.c"));
  fs::last_write_time(save("a.c", kOther).string(), time); // The same size and time.
  fs::remove(file("project/b.c"));
  save("d.c", kDeclaration);
  CHECK(usesIn(build()) == 2);
  CHECK(filesRead == Names{"a.c", "d.c"});
}

TEST_CASE_METHOD(Project, "An edit in the same instant as the last run is seen") {
  for (int round = 0; round < 20; ++round) {
    save("a.c", round % 2 ? kDeclaration : kOther);
    CHECK(usesIn(build()) == 2U + round % 2);
  }
}

TEST_CASE_METHOD(Project, "Damage to any part of the cache changes no result") {
  settle();
  build();
  const std::string name = cacheName();
  const std::string intact = read(name);
  for (const char *gone : {"project/b.c", "project/sub/c.c"})
    fs::remove(file(gone));
  constexpr size_t kPlaces = 60;
  for (size_t at = 0; at < intact.size(); at += intact.size() / kPlaces + 1) {
    std::string flipped = intact;
    flipped[at] ^= '\x41';
    for (const std::string &damaged : {flipped, intact.substr(0, at)}) {
      write(name, damaged);
      CHECK(usesIn(build()) == 1);
    }
  }
}

TEST_CASE_METHOD(Project, "A cache that cannot be written is done without") {
  write(".cache", "a file in the way");
  CHECK(usesIn(build()) == 3);
  CHECK_FALSE(build().summaryOf(path("project/a.c")).empty());
}

TEST_CASE_METHOD(Project, "Caches that nobody uses are removed") {
  const AbsolutePath recent = write(".cache/spelld/1.index", "");
  const AbsolutePath old = write(".cache/spelld/2.index", "");
  const AbsolutePath foreign = write(".cache/spelld/notes.txt", "");
  utimbuf longAgo = {1, 1};
  for (const AbsolutePath &saved : {old, foreign})
    ::utime(saved.string().c_str(), &longAgo);
  build();
  CHECK(platform::exists(recent));
  CHECK_FALSE(platform::exists(old));
  CHECK(platform::exists(foreign));
}

TEST_CASE_METHOD(Project, "The index stays within its limits") {
  CHECK(usesIn(build({.fileSize = kDeclaration.size() - 1})) == 0);
  CHECK(usesIn(build({.names = 1})) == 2);
  fs::remove_all(file(".cache"));
  CHECK(usesIn(build({.totalSize = 2 * kDeclaration.size()})) == 2);
  const Names sample = filesRead;
  fs::remove_all(file(".cache"));
  build({.totalSize = 2 * kDeclaration.size()});
  CHECK(filesRead == sample);
}

TEST_CASE_METHOD(Project, "An index that was given up leaves no cache") {
  CHECK(usesIn(ProjectIndex::build(configuration, [](size_t, size_t) { return false; })) == 0);
  CHECK_FALSE(fs::exists(file(".cache")));
}

TEST_CASE_METHOD(Project, "Refreshing follows files, folders and ignore rules") {
  ProjectIndex index = build();
  const auto refresh = [&](const AbsolutePath &saved) {
    return index.refresh(configuration, saved);
  };
  CHECK_FALSE(refresh(save("a.c", kDeclaration)));
  CHECK_FALSE(refresh(save("vendor/d.c", kDeclaration)));
  CHECK(refresh(save("a.c", kOther)));
  CHECK(usesIn(index) == 2);

  save("new/deep/e.c", kDeclaration);
  CHECK(refresh(path("project/new")));
  CHECK(usesIn(index) == 3);
  fs::remove_all(file("project/sub"));
  CHECK(refresh(path("project/sub")));
  CHECK(refresh(save(".gitignore", "b.c\n")));
  CHECK(usesIn(index) == 1);
  CHECK(index.summaryOf(path("project/b.c")).empty());
}

TEST_CASE_METHOD(Project, "A file is known through a link to it") {
  fs::create_directory_symlink("sub", file("project/link"));
  const ProjectIndex index = build();
  CHECK(usesIn(index) == 3);
  CHECK(index.counts(path("project/link/c.c")));
}

TEST_CASE_METHOD(Project, "Findings fit a file that was saved while it was being checked") {
  CheckRequest request;
  request.targets = {{save("notes.md", "We recieve it.\n")}};
  request.progress = [&](size_t done, size_t total) {
    if (done == total)
      save("notes.md", "And then we recieve it.\n");
    return true;
  };
  std::vector<std::string> words;
  checkPaths(request, [&](const CheckedFile &checked) {
    CHECK(checked.file.text.starts_with("And then"));
    for (const spell::Finding &finding : checked.findings)
      words.emplace_back(finding.textIn(checked.file.text));
  });
  CHECK(words == std::vector<std::string>{"recieve"});
}

TEST_CASE_METHOD(Project, "A listing of all files has the skipped ones, and the links apart") {
  save("vendor/d.c", kOther);
  save(".gitignore", "ignored*\nb.c\n");
  fs::create_symlink("a.c", file("project/link"));
  fs::create_symlink("a.c", file("project/ignored-link"));
  const Listing listing = listAllFiles(path("project"));
  Names names;
  for (const FileEntry &entry : listing.files)
    names.emplace(entry.path.fileName());
  CHECK(names == Names{".gitignore", "a.c", "c.c", "d.c"});
  CHECK(listing.links == std::vector{path("project/link")});
}

TEST_CASE("a walk gives its files in the order of their paths") {
  Project project;
  for (const char *name : {"sub-a/x.c", "sub.c", "sub/a/x.c", "sub/a.c", "sub/d/e/x.c", "sub0/x.c",
                           "sub0.c", "é/x.c", "z.c"})
    project.save(name, kOther);
  const Listing listing = listFilesToCheck(project.configuration, project.path("project"));
  CHECK(listing.files.size() == 12);
  CHECK(std::ranges::is_sorted(listing.files, {}, &FileEntry::path));
}

} // namespace
} // namespace spelld::project
