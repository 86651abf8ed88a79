#include "runner/diagnosis/source_code.hpp"

#include "support/text.hpp"

namespace plab {
namespace {

bool is_basic_type(Token token) {
  return is_one_of(token, {"auto", "bool", "char", "double", "float", "int", "long", "short",
                           "unsigned", "size_t"});
}

bool is_keyword(Token token) {
  return is_one_of(
      token, {"and",    "break",    "case",      "class",  "const",    "constexpr", "continue",
              "delete", "do",       "else",      "enum",   "for",      "if",        "inline",
              "new",    "mutable",  "namespace", "not",    "operator", "or",        "return",
              "static", "struct",   "switch",    "throw",  "template", "typename",  "using",
              "while",  "noexcept", "override",  "public", "private"});
}

/// The length of the number or operator at `at`, which the tokenizer has split, or else 0.
std::size_t joined_length(std::string_view text, std::size_t at) {
  const auto is_digit = [&](std::size_t i) {
    return i < text.size() && text[i] >= '0' && text[i] <= '9';
  };
  if (is_digit(at) || (text[at] == '.' && is_digit(at + 1))) {
    std::size_t end = at + 1;
    while (end < text.size() &&
           (is_word_character(text[end]) || text[end] == '.' || text[end] == '\'' ||
            (contains("+-", text.substr(end, 1)) && contains("eEp", text.substr(end - 1, 1))))) {
      ++end;
    }
    return end - at;
  }
  const Token pair = text.substr(at, 2);
  const bool is_shift = pair == ">>" && at > 0 && text[at - 1] == ' ';
  return is_shift || is_one_of(pair, {"++", "--", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "==",
                                      "!=", "<=", ">=", "&&", "||", "<<"})
             ? 2
             : 0;
}

}  // namespace

bool Declaration::is_integer() const {
  return is_unsigned() || is_one_of(type, {"int", "long", "short", "int32_t", "int64_t"});
}

bool Declaration::is_unsigned() const {
  return type == "size_t" || type.starts_with("uint") || type.starts_with("unsigned");
}

SourceCode::SourceCode(std::string text) : text_{std::move(text)} {
  read_tokens();
  match_brackets();
  find_functions();
  find_statements();
  find_declarations();
}

std::string SourceCode::text(TokenRange range) const {
  if (range.last < range.first || !has(range.first) || !has(range.last)) return "";
  return text_.substr(begin(range.first), end(range.last) - begin(range.first));
}

std::string SourceCode::line_text(int line) const {
  std::size_t start = 0;
  for (int n = 1; n < line; ++n) {
    start = text_.find('\n', start) + 1;
    if (start == 0) return "";
  }
  return std::string{trim(std::string_view{text_}.substr(start, text_.find('\n', start) - start))};
}

std::size_t SourceCode::begin(int i) const {
  if (has(i)) return tokens_[i].text.data() - text_.data();
  return i < 0 ? 0 : text_.size();
}

bool SourceCode::is(int i, std::initializer_list<Token> choices) const {
  return is_one_of((*this)[i], choices);
}

bool SourceCode::is_name(int i) const {
  return is_identifier((*this)[i]) && !is_keyword((*this)[i]);
}

bool SourceCode::is_number(int i) const {
  const Token token = (*this)[i];
  return !token.empty() &&
         ((token[0] >= '0' && token[0] <= '9') || (token[0] == '.' && token.size() > 1));
}

bool SourceCode::is_integer_literal(int i) const {
  return is_number(i) && (*this)[i].find_first_not_of("0123456789'") == Token::npos;
}

bool SourceCode::ends_operand(int i) const {
  if (is(i, {")"}) && is(partner(i) - 1, {"if", "for", "while"})) return false;
  return is_name(i) || is_number(i) || is(i, {")", "]", "}"});
}

bool SourceCode::is_binary(int i, std::initializer_list<Token> choices) const {
  return is(i, choices) && partner(i) < 0 && ends_operand(i - 1) &&
         !is_basic_type((*this)[i - 1]) && (!is(i, {"*", "&"}) || type_before(i + 1).last < 0);
}

bool SourceCode::opens_call(int i) const {
  return is(i, {"("}) && partner(i) > i &&
         (is_name(i - 1) || (is(i - 1, {">"}) && partner(i - 1) >= 0));
}

TokenRange SourceCode::operand_from(int first) const {
  int at = first;
  while (is(at, {"-", "+", "!", "*"})) ++at;
  if (is(at, {"("}) && partner(at) > at) {
    at = partner(at);
  } else if (!is_name(at) && !is_number(at)) {
    return {first, first - 1};
  }
  for (;;) {
    if (is(at + 1, {".", "->", "::"}) && is_name(at + 2)) {
      at += 2;
    } else if (is(at + 1, {"(", "[", "{", "<"}) && partner(at + 1) > at) {
      at = partner(at + 1);
    } else {
      return {first, at};
    }
  }
}

TokenRange SourceCode::operand_to(int last) const {
  if (!ends_operand(last)) return {last + 1, last};
  for (int at = last;;) {
    if (partner(at) >= 0 && partner(at) < at) {
      at = partner(at);
      const bool is_applied = (ends_operand(at - 1) && !is(at - 1, {"}"})) ||
                              (is(at - 1, {">"}) && partner(at - 1) >= 0);
      if (!is_applied) return {at, last};
      --at;
    } else if (is(at - 1, {".", "->", "::"}) && at >= 2) {
      at -= 2;
    } else {
      return {at, last};
    }
  }
}

TokenRange SourceCode::term_from(int first) const {
  TokenRange term = operand_from(first);
  while (term.last >= first && is_binary(term.last + 1, {"*", "/", "%"})) {
    term.last = operand_from(term.last + 2).last;
  }
  return term;
}

TokenRange SourceCode::term_to(int last) const {
  TokenRange term = operand_to(last);
  while (term.first <= last && is_binary(term.first - 1, {"*", "/", "%"})) {
    term.first = operand_to(term.first - 2).first;
  }
  return term;
}

std::vector<TokenRange> SourceCode::items(int open) const {
  std::vector<TokenRange> list;
  for (int first = open + 1; first < partner(open);) {
    const int comma = find({first, partner(open) - 1}, {","});
    list.push_back({first, (comma < 0 ? partner(open) : comma) - 1});
    first = list.back().last + 2;
  }
  return list;
}

int SourceCode::find(TokenRange range, std::initializer_list<Token> choices) const {
  for (int at = range.first; at <= range.last; at = std::max(at, partner(at)) + 1) {
    if (is(at, choices)) return at;
  }
  return -1;
}

int SourceCode::statement_end(int first) const {
  if (is(first, {"{"})) return std::max(first, partner(first));
  if (is(first, {"if", "for", "while", "switch"}) && partner(first + 1) > first) {
    const int last = statement_end(partner(first + 1) + 1);
    return is(first, {"if"}) && is(last + 1, {"else"}) ? statement_end(last + 2) : last;
  }
  const int limit = parent(first) < 0 ? size() - 1 : partner(parent(first)) - 1;
  const int semicolon = find({first, limit}, {";"});
  return semicolon < 0 ? std::max(first, limit) : semicolon;
}

bool SourceCode::is_in_function(int i) const {
  return std::any_of(functions_.begin(), functions_.end(),
                     [&](const FunctionBody& body) { return body.contains(i); });
}

const Declaration* SourceCode::declaration_of(int name) const {
  if (!is_plain_name(name)) return nullptr;
  const Declaration* innermost = nullptr;
  for (const Declaration& each : declarations_) {
    if (each.name <= name && name <= each.scope_end && (*this)[each.name] == (*this)[name]) {
      innermost = &each;
    }
  }
  return innermost;
}

std::vector<int> SourceCode::uses_of(const Declaration& variable) const {
  std::vector<int> uses;
  for (int i = variable.name + 1; i < variable.scope_end; ++i) {
    if ((*this)[i] == (*this)[variable.name] && is_plain_name(i)) uses.push_back(i);
  }
  return uses;
}

bool SourceCode::changes(const Declaration& variable) const {
  const std::vector<int> uses = uses_of(variable);
  return std::any_of(uses.begin(), uses.end(), [&](int use) {
    const int last = operand_from(use).last;
    const bool calls_method = is(last, {")"}) && is(last + 1, {";"});
    return is_assignment(last + 1) || is(last + 1, {"++", "--"}) || is(use - 1, {"++", "--"}) ||
           calls_method || is(parent(use) - 1, {"swap"});
  });
}

std::vector<const Declaration*> SourceCode::visible_at(int token) const {
  std::vector<const Declaration*> visible;
  for (const Declaration& each : declarations_) {
    if (token <= each.name || token > each.scope_end) continue;
    const bool is_being_set = is(each.name + 1, {"="}) && token <= statement_end(each.name);
    if (!is_being_set) visible.push_back(&each);
  }
  std::reverse(visible.begin(), visible.end());
  return visible;
}

bool SourceCode::declares(const Statement& statement) const {
  return is(statement.first, {"const", "constexpr", "static", "auto", "using", "struct"}) ||
         std::any_of(declarations_.begin(), declarations_.end(), [&](const Declaration& each) {
           return each.type_tokens.first == statement.first;
         });
}

void SourceCode::read_tokens() {
  const std::string_view text = text_;
  const std::vector<Token> pieces = tokenize(text);
  if (pieces.size() > max_tokens) return;
  std::size_t counted = 0, done = 0;
  int line = 1;
  for (const Token piece : pieces) {
    const std::size_t at = piece.data() - text.data();
    if (at < done || piece.starts_with('#')) continue;
    line += static_cast<int>(std::count(text.begin() + counted, text.begin() + at, '\n'));
    counted = at;
    tokens_.push_back({text.substr(at, std::max(piece.size(), joined_length(text, at))), line});
    done = at + tokens_.back().text.size();
  }
}

/// A `<` after a name opens a template's arguments if only types stand between it and a `>`.
int SourceCode::template_end(int open) const {
  if (!is(open, {"<"}) || !is_identifier((*this)[open - 1])) return -1;
  int angles = 0, parentheses = 0;
  for (int at = open; at < open + 40 && parentheses >= 0; ++at) {
    if (!is_identifier((*this)[at]) && !is_integer_literal(at) &&
        !is(at, {"<", ">", "(", ")", "::", ",", "*", "&"})) {
      break;
    }
    if (is(at, {"and", "or"})) break;
    angles += int{is(at, {"<"})} - int{is(at, {">"})};
    parentheses += int{is(at, {"("})} - int{is(at, {")"})};
    if (angles == 0) return parentheses == 0 ? at : -1;
  }
  return -1;
}

void SourceCode::match_brackets() {
  std::vector<int> open;
  for (int i = 0; i < size(); ++i) {
    if (!open.empty() && (is(i, {")", "]", "}"}) || template_end(open.back()) == i)) {
      tokens_[i].partner = open.back();
      tokens_[open.back()].partner = i;
      open.pop_back();
    }
    tokens_[i].parent = open.empty() ? -1 : open.back();
    if (is(i, {"(", "[", "{"}) || template_end(i) >= 0) open.push_back(i);
  }
}

void SourceCode::find_functions() {
  for (int i = 0; i < size(); ++i) {
    int close = i - 1;
    while (is(close, {"const", "noexcept", "override"})) --close;
    if (!is(i, {"{"}) || partner(i) < i || !is(close, {")"})) continue;
    functions_.push_back({{i, partner(i)}, partner(close) - 1});
    i = partner(i);
  }
}

void SourceCode::add_statement(int first, bool in_block) {
  if (is(first, {"{"}) || !has(first)) return;
  statements_.push_back({{first, statement_end(first)}, in_block});
  if (!is(first, {"if", "for", "while"}) || partner(first + 1) < first) return;
  const int body = partner(first + 1) + 1;
  add_statement(body, false);
  const int after = statement_end(body) + 1;
  if (is(first, {"if"}) && is(after, {"else"})) add_statement(after + 1, false);
}

void SourceCode::find_statements() {
  for (const FunctionBody& body : functions_) {
    for (int open = body.first; open < body.last; ++open) {
      const TokenRange inside{open + 1, partner(open) - 1};
      // Braces that hold no statement are an initialiser list.
      if (!is(open, {"{"}) || find(inside, {";", "if", "for", "while"}) < 0) continue;
      for (int at = inside.first; at <= inside.last; at = statement_end(at) + 1) {
        while (is(at, {"case", "default"})) at = std::max(at, find({at, inside.last}, {":"})) + 1;
        add_statement(at, true);
      }
    }
  }
  std::sort(statements_.begin(), statements_.end(),
            [](const Statement& a, const Statement& b) { return a.first < b.first; });
}

/// The type with which a name is declared, or an empty range that ends at -1.
TokenRange SourceCode::type_before(int name) const {
  if (!is_name(name) || is_basic_type((*this)[name]) ||
      !is(name + 1, {"=", ";", ",", ")", ":", "(", "{", "["})) {
    return {};
  }
  const int last = is(name - 1, {"&", "*"}) ? name - 2 : name - 1;
  const bool is_template = is(last, {">"}) && partner(last) >= 0;
  if (!is_template && !is_name(last)) return {};
  // `a * b` could declare a pointer, but the course's types have names like `Particle`.
  const Token word = (*this)[last];
  const bool is_capitalised = word.size() > 2 &&
                              std::isupper(static_cast<unsigned char>(word[0])) != 0 &&
                              std::islower(static_cast<unsigned char>(word[1])) != 0;
  if (last != name - 1 && !is_template && !is_capitalised && !is_basic_type(word)) return {};
  int first = is_template ? partner(last) - 1 : last;
  while (is(first - 1, {"::"}) && is_name(first - 2)) first -= 2;
  while (is(first - 1, {"unsigned", "long"})) --first;
  return {first, last};
}

void SourceCode::find_declarations() {
  for (int i = 0; i < size(); ++i) {
    const int outer = parent(i);
    Declaration found{i, type_before(i), "", is(i - 1, {"&", "*"})};
    if (found.type_tokens.last >= 0) {
      if (is(i + 1, {"("}) && !is_in_function(i)) continue;
      int start = found.type_tokens.first;
      while (is(start + 1, {"::"})) start += 2;
      found.type = text({start, found.type_tokens.last});
      found.is_const = is(found.type_tokens.first - 1, {"const", "constexpr"});
    } else if (is_name(i) && is(i - 1, {","}) && is(i + 1, {"=", ",", ";", "{"})) {
      // The second name in `double a = 1, b = 2;`.
      const auto earlier =
          std::find_if(declarations_.rbegin(), declarations_.rend(),
                       [&](const Declaration& each) { return parent(each.name) == outer; });
      if (earlier == declarations_.rend() || find({earlier->name, i}, {";"}) >= 0) continue;
      found = *earlier;
      found.name = i;
    } else {
      continue;
    }
    found.scope_end = outer < 0 ? size() : partner(outer);
    if (is(outer, {"("})) {
      const int after = partner(outer) + (is(partner(outer) + 1, {"const"}) ? 2 : 1);
      found.scope_end = statement_end(after);
    }
    declarations_.push_back(found);
  }
}

}  // namespace plab
