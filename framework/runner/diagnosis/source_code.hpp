/// \file
/// The rough syntax of a stage's file: enough to find suspicious code and to make small edits.
#pragma once

#include <string>
#include <vector>

#include "course/cpp_tokens.hpp"

namespace plab {

/// The tokens from `first` to `last`, both included.
struct TokenRange {
  int first = 0, last = -1;

  bool contains(int token) const { return first <= token && token <= last; }
};

struct Statement : TokenRange {
  bool in_block = true;  ///< False for the body of an `if` or a loop that has no braces.
};

struct FunctionBody : TokenRange {
  int name = 0;
};

/// A variable, parameter or data member.
struct Declaration {
  int name = 0;
  TokenRange type_tokens;  ///< Without `const` and `&`.
  std::string type;        ///< Without its namespace: "size_t", "vector<Vec3>".
  bool is_reference = false, is_const = false;
  int scope_end = 0;

  bool is_integer() const;
  bool is_unsigned() const;
  bool is_real() const { return type == "double" || type == "float"; }
};

/// It guesses where C++ needs types to decide, so what is concluded from it must be tested, or
/// shown as a guess. It accepts any text. Tokens are named by their index, and "none" is -1.
class SourceCode {
 public:
  /// A longer file is treated as empty, which bounds the time that any search takes.
  static constexpr std::size_t max_tokens = 10'000;

  explicit SourceCode(std::string text);
  SourceCode(const SourceCode&) = delete;
  SourceCode& operator=(const SourceCode&) = delete;

  const std::string& text() const { return text_; }
  std::string text(TokenRange range) const;
  /// A line of the file, counted from 1, without its indentation.
  std::string line_text(int line) const;

  int size() const { return static_cast<int>(tokens_.size()); }
  /// An index out of range gives an empty token.
  Token operator[](int i) const { return has(i) ? tokens_[i].text : Token{}; }
  int line(int i) const { return has(i) ? tokens_[i].line : 0; }
  /// Offsets in the text.
  std::size_t begin(int i) const;
  std::size_t end(int i) const { return begin(i) + (*this)[i].size(); }
  /// The matching bracket. The angle brackets of a template count as brackets.
  int partner(int i) const { return has(i) ? tokens_[i].partner : -1; }
  /// The innermost opening bracket around a token.
  int parent(int i) const { return has(i) ? tokens_[i].parent : -1; }

  bool is(int i, std::initializer_list<Token> choices) const;
  /// An identifier that is no keyword.
  bool is_name(int i) const;
  /// A name that is not preceded by `.`, `->` or `::`.
  bool is_plain_name(int i) const { return is_name(i) && !is(i - 1, {".", "->", "::"}); }
  bool is_number(int i) const;
  bool is_integer_literal(int i) const;
  bool is_assignment(int i) const { return is(i, {"=", "+=", "-=", "*=", "/="}); }
  /// Whether the token is one of these operators, between two operands.
  bool is_binary(int i, std::initializer_list<Token> choices) const;
  /// Whether the token is the `(` of a call, or of a function's parameters.
  bool opens_call(int i) const;

  /// The operand, such as `a.b[i]` or `std::sqrt(x)`, that starts or ends at a token. It is empty
  /// if there is none.
  TokenRange operand_from(int first) const;
  TokenRange operand_to(int last) const;
  /// The same for a product or quotient of operands.
  TokenRange term_from(int first) const;
  TokenRange term_to(int last) const;
  /// The comma-separated items in the brackets that open at a token.
  std::vector<TokenRange> items(int open) const;
  /// The first of these tokens in a range that is in no bracket of that range.
  int find(TokenRange range, std::initializer_list<Token> choices) const;
  /// The last token of the statement that starts at a token.
  int statement_end(int first) const;

  const std::vector<FunctionBody>& functions() const { return functions_; }
  const std::vector<Statement>& statements() const { return statements_; }
  const std::vector<Declaration>& declarations() const { return declarations_; }
  /// Whether a token is inside a function's body.
  bool is_in_function(int i) const;
  /// The declaration that a name refers to, or null.
  const Declaration* declaration_of(int name) const;
  /// The places at which a variable is named after its declaration.
  std::vector<int> uses_of(const Declaration& variable) const;
  /// Whether the code seems to change a variable, or a part of it, after its declaration.
  bool changes(const Declaration& variable) const;
  /// The variables in scope at a token, the nearest first.
  std::vector<const Declaration*> visible_at(int token) const;
  /// Whether a statement declares a variable.
  bool declares(const Statement& statement) const;

 private:
  struct Entry {
    Token text;
    int line = 0, partner = -1, parent = -1;
  };

  bool has(int i) const { return i >= 0 && i < size(); }
  bool ends_operand(int i) const;
  void read_tokens();
  int template_end(int open) const;
  void match_brackets();
  void find_functions();
  void add_statement(int first, bool in_block);
  void find_statements();
  TokenRange type_before(int name) const;
  void find_declarations();

  std::string text_;
  std::vector<Entry> tokens_;
  std::vector<FunctionBody> functions_;
  std::vector<Statement> statements_;
  std::vector<Declaration> declarations_;
};

}  // namespace plab
