#pragma once

#include "core/base/Diagnostic.h"
#include "core/scene/Attachment.h"

// The first step in reading a theme: its words, numbers and signs.

namespace stonecell {

struct Token
{
    enum class Kind { Word, String, Uri, Symbol, End };

    Kind kind = Kind::End;
    QString text; ///< A word takes in numbers, units and colours: "0.5em", "#fff", "--wood".
    Location location;
    bool followsSpace = false;
    AttachmentPtr attachment; ///< of a Uri, once its file has been read

    bool is(char16_t symbol) const { return kind == Kind::Symbol && text == QChar(symbol); }
    bool isWordOrString() const { return kind == Kind::Word || kind == Kind::String; }
    bool isWord(QStringView word) const { return kind == Kind::Word && text.compare(word, Qt::CaseInsensitive) == 0; }
};

/// The tokens of a style sheet without its comments, closed by one of Kind::End.
Result<QList<Token>> tokenize(QStringView text, Warnings &warnings);

/// Tokens as a sheet could have them.
QString spelling(const QList<Token> &tokens);

/// Reads tokens from left to right, and stays on the closing one. Like QXmlStreamReader it keeps its first error and is
/// then at its end, so a reader may go on without checking each step.
class TokenStream
{
public:
    explicit TokenStream(QList<Token> tokens) : m_tokens(std::move(tokens)) {}

    const Token &peek(qsizetype ahead = 0) const { return m_tokens[std::min(m_position + ahead, m_tokens.size() - 1)]; }
    qsizetype position() const { return m_position; }
    QList<Token> takenSince(qsizetype start) const { return m_tokens.sliced(start, m_position - start); }
    bool atEnd() const { return peek().kind == Token::Kind::End; }
    Token take();
    bool accept(char16_t symbol);
    bool acceptWord(QStringView word);

    /// Takes the next token. Unless it fits, the error says what was expected there.
    Token expect(bool fits, const QString &what);
    void expect(char16_t symbol);
    void failExpecting(const QString &what);
    void fail(const QString &message, Location location);
    const Result<void> &status() const { return m_status; }

private:
    QList<Token> m_tokens;
    qsizetype m_position = 0;
    Result<void> m_status;
};

} // namespace stonecell
