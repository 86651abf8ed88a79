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

StageBuild EditBuilder::compile(const std::string& text) const {
  FileSet files = headers_;
  files[stage_.name] = text;
  return builder_.build_among(stage_, files,
                              {builder_.direct_environment().executor, scratch_.path()});
}

std::string EditBuilder::combined_text(std::span<const Edit> edits,
                                       const std::vector<int>& chosen) const {
  std::string text = fmt::format(
      "static const int plab_edit = std::atoi(std::getenv(\"{}\"));\n", edit_variable);
  std::size_t copied = 0;
  for (const FunctionBody& body : code_.functions()) {
    const std::string original = code_.text(body);
    std::string versions;
    for (const int i : chosen) {
      if (function_of(edits[i]) != &body) continue;
      // The compiler's errors then name the edit, as if it were a file.
      versions += fmt::format("\n#line 1 \"edit-{0}\"\nif (plab_edit == {0}) {1} else", i + 1,
                              edits[i].applied_to(original, code_.begin(body.first)));
    }
    if (versions.empty()) continue;
    text += code_.text().substr(copied, code_.begin(body.first) - copied);
    text += fmt::format("{{{}\n#line 1 \"original\"\n{}}}", versions, original);
    copied = code_.end(body.last);
  }
  return text + code_.text().substr(copied);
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
