#include "core/style/Tokens.h"

namespace stonecell {
namespace {

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || QStringView(u"-_.#%@+").contains(character);
}

/// The length of the token, comment or space at the start of the text; -1 if it is never closed.
qsizetype lexemeLength(QStringView text)
{
    if (text.startsWith(u"/*")) {
        const qsizetype close = text.indexOf(u"*/", 2);
        return close < 0 ? -1 : close + 2;
    }
    if (text.front() == u'"' || text.front() == u'\'') {
        const qsizetype close = text.indexOf(text.front(), 1);
        return close < 0 ? -1 : close + 1;
    }
    if (text.startsWith(u"\r\n"))
        return 2;
    return std::max<qsizetype>(1, std::ranges::find_if_not(text, isWordCharacter) - text.begin());
}

} // namespace

Result<QList<Token>> tokenize(QStringView text)
{
    QList<Token> tokens;
    Location location{1, 1};
    bool followsSpace = false;
    while (!text.isEmpty()) {
        const bool isComment = text.startsWith(u"/*");
        const qsizetype length = lexemeLength(text);
        if (length < 0) {
            return failure(isComment ? Tr::tr("this comment is never closed") : Tr::tr("this string is never closed"),
                           location);
        }
        const QStringView lexeme = text.first(length);
        const QChar first = lexeme.front();
        const bool isBlank = isComment || first.isSpace();
        if (first == u'"' || first == u'\'') {
            // A line break within a string is only wrapping.
            const QString content = lexeme.sliced(1, length - 2).toString().remove(u'\n').remove(u'\r');
            tokens.append({Token::Kind::String, content, location, followsSpace});
        } else if (!isBlank) {
            const Token::Kind kind = isWordCharacter(first) ? Token::Kind::Word : Token::Kind::Symbol;
            tokens.append({kind, lexeme.toString(), location, followsSpace});
        }
        followsSpace = isBlank;

        const Location end = locate(lexeme, length);
        location = {location.line + end.line - 1, end.line > 1 ? end.column : location.column + end.column - 1};
        text = text.sliced(length);
    }
    tokens.append({Token::Kind::End, {}, location});
    return tokens;
}

Token TokenStream::take()
{
    return atEnd() ? peek() : m_tokens.at(m_position++);
}

bool TokenStream::accept(char16_t symbol)
{
    const bool matches = peek().is(symbol);
    m_position += matches;
    return matches;
}

bool TokenStream::acceptWord(QStringView word)
{
    const bool matches = peek().isWord(word);
    m_position += matches;
    return matches;
}

tl::unexpected<Diagnostic> TokenStream::expected(const QString &what) const
{
    if (atEnd())
        return failure(Tr::tr("expected %1").arg(what), peek().location);
    return failure(Tr::tr("expected %1, but found %2").arg(what, quoted(peek().text)), peek().location);
}

} // namespace stonecell
