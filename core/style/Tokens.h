#pragma once

#include "core/text/Diagnostic.h"

namespace stonecell {

struct Token
{
    enum class Kind { Word, String, Symbol, End };

    Kind kind = Kind::End;
    QString text; ///< A word takes in numbers, units and colours: "0.5em", "#fff", "--wood".
    Location location;
    bool followsSpace = false;

    bool is(char16_t symbol) const { return kind == Kind::Symbol && text == QChar(symbol); }
    bool isWord(QStringView word) const { return kind == Kind::Word && text.compare(word, Qt::CaseInsensitive) == 0; }
};

/// The tokens of a style sheet without its comments, closed by one of Kind::End.
Result<QList<Token>> tokenize(QStringView text);

/// Reads tokens from left to right, and stays on the closing one.
class TokenStream
{
public:
    explicit TokenStream(QList<Token> tokens) : m_tokens(std::move(tokens)) {}

    const Token &peek() const { return m_tokens[m_position]; }
    bool atEnd() const { return peek().kind == Token::Kind::End; }
    Token take();
    bool accept(char16_t symbol);
    bool acceptWord(QStringView word);

    /// An error at the next token.
    tl::unexpected<Diagnostic> expected(const QString &what) const;

private:
    QList<Token> m_tokens;
    qsizetype m_position = 0;
};

} // namespace stonecell
