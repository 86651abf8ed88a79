/// \file
/// The forms in which a lab's results are written. Names and students' output stay text in each.
#pragma once

#include "grading/results/mark.hpp"

namespace plab {

/// What one student is told.
std::string feedback_text(const Lab& lab, const Mark& mark, Disclosure disclosure);

/// Gradescope's results.json. Stages that the mark lacks were not reached. It has no score if the
/// mark has none, which Gradescope shows as an error and not as a zero.
std::string gradescope_json(const Lab& lab, const Mark& mark);

std::string grades_csv(const Results& results);
std::string class_junit(const Results& results);
/// For a job's summary on GitHub.
std::string summary_markdown(const Results& results);
/// The start of each page, up to its own styles. Its policy forbids scripts and other files.
inline constexpr const char* page_start = R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
)";

/// The page for the instructor. It links to those pages of code that `folder` has.
std::string class_page(const Results& results, const fs::path& folder);

/// A submission's files as a page, and its path in a folder of results.
std::string code_page(const std::string& receipt, const FileSet& files);
std::string code_page_path(const std::string& receipt);

}  // namespace plab
