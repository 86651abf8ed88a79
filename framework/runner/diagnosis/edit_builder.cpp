#include "runner/diagnosis/edit_builder.hpp"

#include <fmt/format.h>

namespace plab {

EditBuilder::EditBuilder(const StageBuilder& builder, const Stage& stage, const SourceCode& code,
                         FileSet headers)
    : builder_{builder},
      stage_{stage},
      code_{code},
      headers_{std::move(headers)},
      scratch_{builder.direct_environment().cache} {}

const FunctionBody* EditBuilder::function_of(const Edit& edit) const {
  for (const FunctionBody& body : code_.functions()) {
    if (code_.begin(body.first) < edit.begin && edit.end < code_.end(body.last)) return &body;
  }
  return nullptr;
}

TokenRange EditBuilder::part_to_copy(const Edit& edit) const {
  TokenRange part = *function_of(edit);
  for (const Statement& statement : code_.statements()) {
    // A variable that is declared inside an `if` would not exist after it.
    if (statement.in_block && code_.begin(statement.first) <= edit.begin &&
        edit.end <= code_.end(statement.last) && !code_.declares(statement)) {
      part = statement;
    }
  }
  return part;
}

StageBuild EditBuilder::compile(const std::string& text) const {
  FileSet files = headers_;
  files[stage_.name] = text;
  return builder_.build_among(stage_, files,
                              {.executor = builder_.direct_environment().executor,
                               .cache = scratch_.path(),
                               .is_trial = true});
}

std::string EditBuilder::combined_text(std::span<const Edit> edits,
                                       const std::vector<int>& chosen) const {
  // By the offset at which a part begins: its edited copies, and where it ends.
  std::map<std::size_t, std::string> before;
  std::map<std::size_t, std::size_t> ends;
  for (const int i : chosen) {
    const TokenRange part = part_to_copy(edits[i]);
    const std::size_t begin = code_.begin(part.first);
    // The compiler's errors then name the edit, as if it were a file.
    before[begin] += fmt::format("\n#line 1 \"edit-{0}\"\nif (plab_edit == {0}) {{{1}}} else",
                                 i + 1, edits[i].applied_to(code_.text(part), begin));
    ends[begin] = code_.end(part.last);
  }
  std::map<std::size_t, std::string> insertions;
  for (const auto& [begin, copies] : before) {
    insertions[begin] += "{" + copies + "\n#line 1 \"original\"\n";
    insertions[ends[begin]].insert(0, "}");
  }
  const std::string text = with_insertions(code_.text(), insertions);
  return fmt::format("static const int plab_edit = std::atoi(std::getenv(\"{}\"));\n{}",
                     edit_variable, text);
}

void EditBuilder::build_together(std::span<const Edit> edits, std::vector<int> chosen,
                                 std::vector<std::optional<StageLibrary>>& libraries) const {
  while (chosen.size() > 1) {
    const StageBuild built = compile(combined_text(edits, chosen));
    if (built.library) {
      for (const int i : chosen) {
        libraries[i] = built.library;
        libraries[i]->edit = i + 1;
      }
      return;
    }
    Strings errors = split(built.compiler_output, '\n');
    std::erase_if(errors, [](const std::string& line) {
      return !contains(line, "error: ") && !contains(line, "required from here") &&
             !contains(line, "requested here");
    });
    // After a syntax error, the compiler may blame the edits that follow it.
    const auto syntax = std::find_if(errors.begin(), errors.end(), [](const std::string& line) {
      return contains(line, "error: expected") || contains(line, "without a previous");
    });
    if (syntax != errors.end()) errors.erase(syntax + 1, errors.end());
    const std::string text = join(errors, "\n");
    const auto has_error = [&](int i) { return contains(text, fmt::format("edit-{}:", i + 1)); };
    if (std::erase_if(chosen, has_error) > 0) continue;
    // The error names no edit, so the batch is halved.
    const std::size_t half = chosen.size() / 2;
    build_together(edits, {chosen.begin() + half, chosen.end()}, libraries);
    chosen.resize(half);
  }
  for (const int i : chosen) libraries[i] = compile(edits[i].applied_to(code_.text())).library;
}

std::vector<std::optional<StageLibrary>> EditBuilder::build(std::span<const Edit> edits) const {
  std::vector<std::optional<StageLibrary>> libraries(edits.size());
  std::vector<int> in_functions;
  for (int i = 0; i < std::ssize(edits); ++i) {
    if (function_of(edits[i]) != nullptr) {
      in_functions.push_back(i);
    } else {
      build_together(edits, {i}, libraries);
    }
  }
  build_together(edits, in_functions, libraries);
  return libraries;
}

}  // namespace plab
