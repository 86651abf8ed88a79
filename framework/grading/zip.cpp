#include "grading/zip.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <clocale>
#include <memory>

#include "core/error.hpp"
#include "core/text.hpp"

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace plab {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

/// libarchive converts names to the thread's locale, and drops those that do not fit it.
class Utf8Names {
 public:
  Utf8Names() = default;
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() { uselocale(before_); }

 private:
  static locale_t utf8() {
    static const auto plain = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    static const auto any = plain != nullptr ? plain : newlocale(LC_CTYPE_MASK, "UTF-8", nullptr);
    return any;
  }
  locale_t before_ = uselocale(utf8());
};

std::string reason(const Archive& zip) {
  const char* text = archive_error_string(zip.get());
  return text == nullptr ? "it is damaged" : text;
}

}  // namespace

std::string make_zip(const FileSet& files) {
  const Utf8Names names;
  std::string bytes;
  const Archive zip{archive_write_new(), archive_write_free};
  const auto require = [&](bool done) {
    if (!done) throw std::runtime_error{"cannot make a zip: " + reason(zip)};
  };
  const auto append = [](archive*, void* target, const void* data, std::size_t size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_set_format_zip(zip.get());
  archive_write_set_bytes_in_last_block(zip.get(), 1);
  require(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK);
  for (const auto& [path, content] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry{archive_entry_new(),
                                                                         archive_entry_free};
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
    require(archive_write_header(zip.get(), entry.get()) >= ARCHIVE_WARN);
    require(archive_write_data(zip.get(), content.data(), content.size()) >= 0);
  }
  require(archive_write_close(zip.get()) == ARCHIVE_OK);
  return bytes;
}

FileSet read_zip(const std::string& name, std::string_view bytes, const Wanted& wanted) {
  const Utf8Names names;
  const auto refusal = [&](std::string_view why) {
    return InputError{fmt::format("cannot read {} as a zip: {}", name, why)};
  };
  const Archive zip{archive_read_new(), archive_read_free};
  archive_read_support_format_zip_seekable(zip.get());
  if (archive_read_open_memory(zip.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) {
    throw refusal(bytes.starts_with("PK") ? "it is damaged or cut short"
                                          : "it is another kind of file. Give a zip or a folder.");
  }
  FileSet files;
  std::size_t taken = 0;
  std::string block(64 << 10, '\0');
  for (std::size_t count = 1;; ++count) {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(zip.get(), &entry);
    if (status == ARCHIVE_EOF) return files;
    if (status < ARCHIVE_WARN) throw refusal(reason(zip));
    if (count > max_entries) throw refusal(fmt::format("it has over {} entries", max_entries));
    const char* raw_path = archive_entry_pathname(entry);
    const std::string path = replace_all(raw_path == nullptr ? "" : raw_path, "\\", "/");
    if (path.empty() || archive_entry_filetype(entry) != AE_IFREG || !wanted.path(path)) continue;

    std::string content;
    while (const la_ssize_t size = archive_read_data(zip.get(), block.data(), block.size())) {
      if (size < 0) throw refusal(fmt::format("{}: {}", path, trim(reason(zip))));
      content.append(block, 0, size);
      if (content.size() > wanted.most_bytes) {
        throw refusal(fmt::format("{} has over {} bytes", path, wanted.most_bytes));
      }
    }
    taken += content.size();
    if (taken > max_taken_bytes) {
      throw refusal(fmt::format("it has over {} bytes of code", max_taken_bytes));
    }
    files[path] = std::move(content);
  }
}

}  // namespace plab
