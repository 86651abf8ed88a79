#include "helpers.hpp"
#include "support/toml_file.hpp"

namespace plab {
namespace {

TEST(Files, WritingMakesFoldersKeepsEveryByteAndLeavesNoDraft) {
  const Scratch scratch;
  const std::string bytes{"a\0\r\n\xff", 5};
  scratch.write("new/file", "older and longer");
  const fs::path file = scratch.write("new/file", bytes);
  EXPECT_EQ(read_file(file), bytes);
  EXPECT_THAT(folder_entries(scratch / "new"), ElementsAre(file));
}

TEST(Files, WritingGoesThroughALink) {
  const Scratch scratch;
  fs::create_symlink(scratch.write("real", "old"), scratch / "link");
  scratch.write("link", "new");
  EXPECT_TRUE(fs::is_symlink(scratch / "link"));
  EXPECT_EQ(read_file(scratch / "real"), "new");
}

TEST(Files, RefusalsNameTheFileAndTheCause) {
  const Scratch scratch;
  const fs::path file = scratch.write("five", "12345");
  EXPECT_THAT(refusal_of([&] { read_file(scratch / "gone"); }), says("gone", "No such file"));
  EXPECT_THAT(refusal_of([&] { read_file(scratch.path()); }), says("it is a folder"));
  EXPECT_THAT(refusal_of([&] { read_file(file, 4); }), says("5 bytes", "limit is 4"));
  EXPECT_THAT(refusal_of([&] { write_file(scratch.path(), ""); }), says("it is a folder"));
  EXPECT_THAT(refusal_of([&] { require_writable(file / "x"); }), says("cannot write", "five/x"));
  require_writable(file);
  EXPECT_EQ(read_file(file, 5), "12345");
}

TEST(Files, InsideMeansAfterLinksAndDots) {
  const Scratch scratch;
  const fs::path outside = scratch.write("ab/file", "");
  EXPECT_TRUE(is_inside(scratch.write("a/b/file", ""), scratch / "a"));
  fs::create_symlink(outside, scratch / "a/link");
  for (const fs::path& path : {outside, scratch / "a/../ab/file", scratch / "a/link"}) {
    EXPECT_FALSE(is_inside(path, scratch / "a")) << path;
  }
}

TEST(Files, ATemporaryFolderGoesWithItsContents) {
  fs::path path;
  {
    const TemporaryFolder folder;
    path = folder.path();
    write_file(path / "a/b", "");
  }
  EXPECT_FALSE(fs::exists(path));
  EXPECT_THAT(folder_entries(path), IsEmpty());
}

Toml toml_of(std::string_view text) {
  return Toml::load(Scratch{}.write("a.toml", text), 2);
}

TEST(Toml, ReadsEachKindOfValue) {
  const Toml file = toml_of("n = 3\nx = 0.1\nb = true\ns = 'é'\nl = ['p', 'q']\n[t]\nk = 1");
  EXPECT_EQ(file["n"].integer(), 3);
  EXPECT_EQ(file["n"].number(3, 3), 3);
  EXPECT_EQ(file["x"].scalar(), "0.1");
  EXPECT_EQ(file["b"].scalar(), "true");
  EXPECT_EQ(file["s"].text(), "é");
  EXPECT_THAT(file["l"].texts(), ElementsAre("p", "q"));
  EXPECT_THAT(file["t"].keys(), ElementsAre("k"));
  EXPECT_FALSE(file.find("absent"));
  EXPECT_EQ(toml_of(as_utf16("# Notepad\r\nn = 4\r\n"))["n"].integer(), 4);
}

TEST(Toml, EveryMismatchGivesTheFileAndLine) {
  const Toml file = toml_of("speed = '3'\n\nmass = 2.5\nodd = nan\nlist = [1]");
  EXPECT_THAT(refusal_of([&] { file["speed"].number(); }),
              says("a.toml:1: 'speed' must be a number, without quotes"));
  EXPECT_THAT(refusal_of([&] { file["mass"].integer(); }), says("a.toml:3:", "whole number"));
  EXPECT_THAT(refusal_of([&] { file["mass"].number(0, 1); }), says(":3:", "0 to 1, not 2.5"));
  EXPECT_THAT(refusal_of([&] { file["odd"].number(); }), says(":4:", "must be a number"));
  EXPECT_THAT(refusal_of([&] { file["list"].texts(); }), says(":5: each item of 'list'"));
  EXPECT_THAT(refusal_of([&] { file["mass"]["x"]; }), says(":3:", "must be a table"));
  EXPECT_THAT(refusal_of([&] { file["size"]; }), says("needs the key 'size'"));
  EXPECT_THAT(refusal_of([&] {
                file.allow_only({"speed", "masses", "odd", "list"});
              }),
              says(":3: unknown key 'mass'", "'masses'"));
  EXPECT_THAT(refusal_of([] { toml_of("a = 1\nb = = 2"); }), says("a.toml:2:"));
}

TEST(Toml, ANewerFormatIsRefused) {
  EXPECT_EQ(toml_of("format = 2")["format"].integer(), 2);
  EXPECT_THAT(refusal_of([] { toml_of("format = 3"); }), says("format 3", "up to 2"));
}

}  // namespace
}  // namespace plab
