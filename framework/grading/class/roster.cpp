#include "grading/class/roster.hpp"

#include <fmt/format.h>

#include <functional>
#include <set>

#include "core/error.hpp"
#include "grading/class/sheet.hpp"

namespace plab {
namespace {

const Strings id_titles{"id", "platformid", "studentid", "userid", "identifier", "sid", "student"};

/// Calls `take(id, cell)` for each row under the header; `cell(titles)` is the row's cell in the
/// column with one of those titles.
using CellByTitle = std::function<std::string(const Strings&)>;
void for_each_student(const fs::path& path,
                      const std::function<void(const std::string&, const CellByTitle&)>& take) {
  const Sheet sheet{path};
  std::size_t header = 0;
  while (header < sheet.rows() && !sheet.column_named(header, id_titles)) ++header;
  if (header == sheet.rows()) sheet.refuse(sheet.header(), "a column must have the title 'id'");
  const std::size_t id_column = *sheet.column_named(header, id_titles);
  std::set<std::string> ids;
  for (std::size_t row = header + 1; row < sheet.rows(); ++row) {
    std::size_t filled = 0;
    for (std::size_t i = 0; i < sheet.columns(row); ++i)
      filled += sheet.text(row, i).empty() ? 0 : 1;
    const std::string id = student_key(sheet.id(row, id_column));
    const bool is_note =
        filled == 1 && (contains(id, " ") || id.starts_with("#") || id.starts_with("```"));
    if (filled == 0 || (is_note && sheet.columns(header) > 1)) continue;
    if (id == sheet.text(header, id_column)) continue;  // The header, again.
    if (id.empty()) sheet.refuse(row, "this row has no id");
    if (!ids.insert(lower_case(id)).second)
      sheet.refuse(row, fmt::format("'{}' is here twice", id));
    try {
      take(id, [&](const Strings& titles) {
        const auto column = sheet.column_named(header, titles);
        return column && *column != id_column ? sheet.text(row, *column) : "";
      });
    } catch (const InputError& error) {
      sheet.refuse(row, error.what());
    }
  }
  if (ids.empty()) sheet.refuse(header, "there is no student under this header");
}

}  // namespace

std::string student_key(std::string_view id) {
  const std::string key{trim(replace_all(one_line(id, 200), "/", " "))};
  return key == "." || key == ".." ? "_" + key : key;
}

Roster read_roster(const fs::path& path) {
  Roster roster;
  std::set<std::string> users;
  for_each_student(path, [&](const std::string& id, const CellByTitle& cell) {
    std::string user = cell({"gituser", "gitusername", "githubusername", "githubuser", "github",
                             "gitlabusername", "gitlab", "git", "user", "username"});
    if (user.starts_with("@")) user.erase(0, 1);
    if (!user.empty() && !users.insert(lower_case(user)).second) {
      throw InputError{fmt::format("the git user '{}' is here twice", user)};
    }
    roster.push_back({id, one_line(cell({"name", "fullname", "student"})), user,
                      cell({"repository", "repo", "repositoryurl", "studentrepositoryurl", "url"}),
                      cell({"email", "emailaddress", "mail"})});
  });
  return roster;
}

const Enrolled* owner_of(const Roster& roster, const std::string& upload) {
  const std::string name = lower_case(upload);
  const Enrolled* best = nullptr;
  std::size_t best_fit = 0;
  for (const Enrolled& each : roster) {
    const std::string user = lower_case(each.user);
    fs::path repository = lower_case(each.repository);
    if (repository.extension() == ".git") repository.replace_extension();
    const std::size_t fit = name == lower_case(each.id)                   ? 3000
                            : name == user                                ? 2000
                            : name == repository.filename()               ? 1000
                            : !user.empty() && name.ends_with("-" + user) ? user.size()
                                                                          : 0;
    if (fit >= best_fit) best = fit > best_fit ? &each : nullptr;
    best_fit = std::max(best_fit, fit);
  }
  return best;
}

const Enrolled* person_of(const Roster& roster, const Strings& identities,
                          const std::string& name) {
  std::set<const Enrolled*> identified, named;
  const auto same = [](const std::string& a, const std::string& b) {
    return !a.empty() && a.size() == b.size() && lower_case(a) == lower_case(b);
  };
  for (const Enrolled& each : roster) {
    for (const std::string& identity : identities) {
      if (same(identity, each.id) || same(identity, each.email)) identified.insert(&each);
    }
    if (same(name, each.name)) named.insert(&each);
  }
  const std::set<const Enrolled*>& found = identified.empty() ? named : identified;
  return found.size() == 1 ? *found.begin() : nullptr;
}

SubmissionTimes read_times(const fs::path& path, const std::string& zone) {
  SubmissionTimes times;
  for_each_student(path, [&](const std::string& id, const CellByTitle& cell) {
    const std::string time = cell({"submitted", "submittedat", "handedin", "time"});
    if (!time.empty() && !contains(time, ":")) {
      throw InputError{fmt::format("'{}' needs a time of day, as in 2027-03-01 23:59", time)};
    }
    if (!time.empty()) times[id] = parse_moment(time, zone);
  });
  if (times.empty()) throw InputError{path.string() + " has no time in a column 'submitted'."};
  return times;
}

}  // namespace plab
