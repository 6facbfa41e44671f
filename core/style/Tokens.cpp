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

class Tokenizer
{
public:
    Tokenizer(QStringView text, Warnings &warnings) : m_rest(text), m_locator(text), m_warnings(warnings) {}

    Result<QList<Token>> run();

private:
    Result<void> readOne();
    Result<void> readUri();
    void add(Token::Kind kind, const QString &text, qsizetype length);
    void skip(qsizetype length);
    Location location() { return m_locator.at(m_offset); }

    QStringView m_rest;
    qsizetype m_offset = 0;
    Locator m_locator;
    Warnings &m_warnings;
    QList<Token> m_tokens;
    bool m_followsSpace = false;
    bool m_isInBraces = false;
};

Result<QList<Token>> Tokenizer::run()
{
    while (!m_rest.isEmpty()) {
        if (const Result<void> read = readOne(); !read)
            return failure(read);
    }
    add(Token::Kind::End, {}, 0);
    return m_tokens;
}

Result<void> Tokenizer::readOne()
{
    const QChar first = m_rest.front();
    if (first.isSpace()) {
        skip(1);
    } else if (m_rest.startsWith(u"/*")) {
        const qsizetype close = m_rest.indexOf(u"*/", 2);
        if (close < 0)
            return failure(Tr::tr("this comment is never closed"), location());
        skip(close + 2);
    } else if (first == u'#' && !m_isInBraces
               && (m_tokens.isEmpty() || m_tokens.last().location.line < location().line)) {
        skip(std::ranges::find_if(m_rest, [](QChar one) { return one == u'\n' || one == u'\r'; }) - m_rest.begin());
    } else if (m_rest.startsWith(u"uri(", Qt::CaseInsensitive) || m_rest.startsWith(u"url(", Qt::CaseInsensitive)) {
        return readUri();
    } else if (isQuote(first)) {
        const qsizetype close = m_rest.indexOf(first, 1);
        if (close < 0)
            return failure(Tr::tr("this string is never closed"), location());
        add(Token::Kind::String, unwrapped(m_rest.sliced(1, close - 1)), close + 1);
    } else if (isWordCharacter(first)) {
        const qsizetype length = std::ranges::find_if_not(m_rest, isWordCharacter) - m_rest.begin();
        add(Token::Kind::Word, m_rest.first(length).toString(), length);
    } else {
        m_isInBraces = first == u'{' || (m_isInBraces && first != u'}');
        add(Token::Kind::Symbol, first, 1);
    }
    return {};
}

Result<void> Tokenizer::readUri()
{
    const auto afterSpace = [this](qsizetype at) {
        while (at < m_rest.size() && m_rest[at].isSpace())
            ++at;
        return at;
    };
    qsizetype start = afterSpace(4);
    const bool isQuoted = start < m_rest.size() && isQuote(m_rest[start]);
    if (isQuoted) {
        const qsizetype close = m_rest.indexOf(m_rest[start], start + 1);
        ++start;
        if (close >= 0 && m_rest.sliced(afterSpace(close + 1)).startsWith(u')')) {
            add(Token::Kind::Uri, unwrapped(m_rest.sliced(start, close - start)), afterSpace(close + 1) + 1);
            return {};
        }
    }
    const qsizetype end = m_rest.indexOf(u')', start);
    if (end < 0 || m_rest.first(end).contains(u'}'))
        return failure(Tr::tr("this uri( is never closed"), location());
    if (isQuoted)
        m_warnings.add(Tr::tr("this string lacks its closing quotation mark, so it ends at the bracket"), location());
    add(Token::Kind::Uri, unwrapped(m_rest.sliced(start, end - start).trimmed()), end + 1);
    return {};
}

void Tokenizer::add(Token::Kind kind, const QString &text, qsizetype length)
{
    m_tokens.append({kind, text, location(), m_followsSpace});
    skip(length);
    m_followsSpace = false;
}

void Tokenizer::skip(qsizetype length)
{
    m_rest = m_rest.sliced(length);
    m_offset += length;
    m_followsSpace = true;
}

} // namespace

Result<QList<Token>> tokenize(QStringView text, Warnings &warnings)
{
    return Tokenizer(text, warnings).run();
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
