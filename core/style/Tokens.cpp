#include "core/style/Tokens.h"

namespace stonecell {
namespace {

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || QStringView(u"-_.#%@+").contains(character);
}

bool isQuote(QChar character)
{
    return character == u'"' || character == u'\'';
}

/// A line break within a string is only wrapping.
QString unwrapped(QStringView text)
{
    return text.toString().remove(u'\n').remove(u'\r');
}

/// A token as it is found, or with no kind a space or a comment.
struct Lexeme
{
    qsizetype length = 0;
    std::optional<Token::Kind> kind;
    QString text;
};

Result<Lexeme> uriAt(QStringView rest, Location location, Warnings &warnings)
{
    const auto afterSpace = [rest](qsizetype at) {
        while (at < rest.size() && rest[at].isSpace())
            ++at;
        return at;
    };
    qsizetype start = afterSpace(4);
    const bool isQuoted = start < rest.size() && isQuote(rest[start]);
    if (isQuoted) {
        const qsizetype close = rest.indexOf(rest[start], start + 1);
        ++start;
        if (close >= 0 && rest.sliced(afterSpace(close + 1)).startsWith(u')'))
            return Lexeme{afterSpace(close + 1) + 1, Token::Kind::Uri, unwrapped(rest.sliced(start, close - start))};
    }
    const qsizetype end = rest.indexOf(u')', start);
    if (end < 0 || rest.first(end).contains(u'}'))
        return failure(Tr::tr("this uri( is never closed"), location);
    if (isQuoted)
        warnings.add(Tr::tr("this string lacks its closing quotation mark, so it ends at the bracket"), location);
    return Lexeme{end + 1, Token::Kind::Uri, unwrapped(rest.sliced(start, end - start).trimmed())};
}

Result<Lexeme> lexemeAt(QStringView rest, bool hashOpensComment, Location location, Warnings &warnings)
{
    const QChar first = rest.front();
    if (first.isSpace())
        return Lexeme{1};
    if (rest.startsWith(u"/*")) {
        const qsizetype close = rest.indexOf(u"*/", 2);
        if (close < 0)
            return failure(Tr::tr("this comment is never closed"), location);
        return Lexeme{close + 2};
    }
    if (first == u'#' && hashOpensComment)
        return Lexeme{std::ranges::find_if(rest, [](QChar one) { return one == u'\n' || one == u'\r'; })
                      - rest.begin()};
    if (rest.startsWith(u"uri(", Qt::CaseInsensitive) || rest.startsWith(u"url(", Qt::CaseInsensitive))
        return uriAt(rest, location, warnings);
    if (isQuote(first)) {
        const qsizetype close = rest.indexOf(first, 1);
        if (close < 0)
            return failure(Tr::tr("this string is never closed"), location);
        return Lexeme{close + 1, Token::Kind::String, unwrapped(rest.sliced(1, close - 1))};
    }
    const qsizetype length = std::ranges::find_if_not(rest, isWordCharacter) - rest.begin();
    return length > 0 ? Lexeme{length, Token::Kind::Word, rest.first(length).toString()}
                      : Lexeme{1, Token::Kind::Symbol, first};
}

} // namespace

Result<QList<Token>> tokenize(QStringView text, Warnings &warnings)
{
    QList<Token> tokens;
    Locator locator(text);
    bool followsSpace = false;
    bool isInBraces = false;
    for (qsizetype at = 0; at < text.size();) {
        const Location location = locator.at(at);
        const bool opensLine = tokens.isEmpty() || tokens.last().location.line < location.line;
        const Result<Lexeme> lexeme = lexemeAt(text.sliced(at), opensLine && !isInBraces, location, warnings);
        if (!lexeme)
            return failure(lexeme);
        if (lexeme->kind)
            tokens.append({*lexeme->kind, lexeme->text, location, followsSpace});
        isInBraces = text[at] == u'{' || (isInBraces && text[at] != u'}');
        followsSpace = !lexeme->kind;
        at += lexeme->length;
    }
    tokens.append({Token::Kind::End, {}, locator.at(text.size()), followsSpace});
    return tokens;
}

QString spelling(const QList<Token> &tokens)
{
    QString text;
    for (const Token &token : tokens) {
        if (token.followsSpace && !text.isEmpty() && token.kind != Token::Kind::End)
            text += u' ';
        if (token.kind == Token::Kind::Uri)
            text += u"uri(\"%1\")"_s.arg(token.text);
        else
            text += token.kind == Token::Kind::String ? u"\"%1\""_s.arg(token.text) : token.text;
    }
    return text;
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

Token TokenStream::expect(bool fits, const QString &what)
{
    if (!fits)
        failExpecting(what);
    return take();
}

void TokenStream::expect(char16_t symbol)
{
    if (!accept(symbol))
        failExpecting(quoted(QStringView(&symbol, 1)));
}

void TokenStream::failExpecting(const QString &what)
{
    fail(atEnd() ? Tr::tr("expected %1").arg(what) : Tr::tr("expected %1, but found %2").arg(what, quoted(peek().text)),
         peek().location);
}

void TokenStream::fail(const QString &message, Location location)
{
    if (m_status)
        m_status = failure(message, location);
    m_position = m_tokens.size() - 1;
}

} // namespace stonecell
