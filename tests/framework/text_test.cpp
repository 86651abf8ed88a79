#include "helpers.hpp"

namespace plab {
namespace {

TEST(Text, SplitKeepsEmptyPiecesButTheLast) {
  EXPECT_THAT(split("a,,b,", ','), ElementsAre("a", "", "b"));
  EXPECT_THAT(split("", ','), IsEmpty());
  EXPECT_EQ(join({"a", "", "b"}, ", "), "a, , b");
}

TEST(Text, TrimsReplacesAndIndents) {
  EXPECT_EQ(trim(" \t a b\r\n"), "a b");
  EXPECT_EQ(trim(" \n"), "");
  EXPECT_EQ(replace_all("aXa", "a", "aa"), "aaXaa");
  EXPECT_EQ(replace_all("abc", "", "x"), "abc");
  EXPECT_EQ(indent("a\n\nb", "> "), "> a\n\n> b\n");
  EXPECT_EQ(lower_case("ZoË.CPP"), "zoË.cpp");
}

TEST(Text, PlainLinesUndoesWhatWindowsDoes) {
  EXPECT_EQ(plain_lines("\xef\xbb\xbfx\r\ny\r\n"), "x\ny\n");
  EXPECT_EQ(plain_lines(as_utf16("x\r\ny")), "x\ny");
  EXPECT_EQ(plain_lines(std::string{"\xfe\xff\x00\xe9\x20\x80", 6}), "é₀");
  EXPECT_EQ(plain_lines("caf\xe9"), "caf\xe9");
}

TEST(Text, PrintableLeavesOnlyValidHarmlessCharacters) {
  EXPECT_EQ(printable("½gt² 😀\tok\r\n"), "½gt² 😀\tok\n");
  EXPECT_EQ(printable("\033[2J"), "?[2J");
  EXPECT_EQ(printable("caf\xe9 \xc0\xaf \xed\xa0\x80 \xc2\x9b \xe2\x82"), "caf? ?? ??? ?? ??");
}

TEST(Text, PrintableCutsBetweenCharacters) {
  EXPECT_EQ(printable("ééé", 3), "éé […]");
  EXPECT_EQ(printable("abc", 3), "abc");
}

TEST(Text, ANumberIsTheWholeTextAndFinite) {
  EXPECT_EQ(parse_number(" -1.5e2 "), -150);
  EXPECT_EQ(parse_number(".5"), 0.5);
  for (const char* text : {"", "1,5", "2 m", "nan", "inf", "1e999", "one"}) {
    EXPECT_EQ(parse_number(text), std::nullopt) << text;
  }
}

TEST(Text, SuggestsTheNearestNameOrListsThemAll) {
  const Strings names{"gravity", "restitution", "cloth/flag"};
  EXPECT_EQ(suggestion("GRAVTY", names), "Did you mean 'gravity'?");
  EXPECT_EQ(suggestion("resti", names), "Did you mean 'restitution'?");
  EXPECT_EQ(suggestion("falg", names), "Did you mean 'cloth/flag'?");
  EXPECT_EQ(suggestion("wind", names), "Choose from: gravity, restitution, cloth/flag.");
  EXPECT_EQ(suggestion("wind", {}), "There are none.");
}

}  // namespace
}  // namespace plab
