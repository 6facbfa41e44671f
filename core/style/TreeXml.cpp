#include "core/style/TreeXml.h"

#include "core/base/Limits.h"

#include <QRegularExpression>

namespace stonecell {
namespace {

QString unescaped(QStringView text)
{
    static const QRegularExpression reference(uR"(&(?:(lt|gt|amp|quot|apos)|#(\d{1,7})|#x([[:xdigit:]]{1,6}));)"_s);
    static const QStringList names{u"lt"_s, u"gt"_s, u"amp"_s, u"quot"_s, u"apos"_s};
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : reference.globalMatch(text.toString())) {
        result += text.sliced(done, match.capturedStart() - done);
        const char32_t code = match.hasCaptured(1)   ? u"<>&\"'"[names.indexOf(match.captured(1))]
                              : match.hasCaptured(2) ? match.captured(2).toUInt()
                                                     : match.captured(3).toUInt(nullptr, 16);
        result += QString::fromUcs4(&code, 1);
        done = match.capturedEnd();
    }
    return result.append(text.sliced(done));
}

QString escaped(const QString &text)
{
    QString result = text.toHtmlEscaped();
    for (QChar &unit : result) {
        if (unit.category() == QChar::Other_Control || unit.isNonCharacter())
            unit = u' ';
    }
    return result;
}

class TreeReader
{
public:
    TreeReader(QStringView text, Warnings &warnings) : m_text(text), m_locator(text), m_warnings(warnings) {}

    Result<ReadTree> run();

private:
    Result<void> readElement(Element &element, int depth);
    Result<void> readAttributes(Element &element);
    Result<QString> readValue();
    Result<void> readContent(Element &element, int depth, Location start);
    /// Also skips comments, declarations and the document type.
    void skipFiller();
    void skipSpace();
    bool accept(QStringView text);
    QStringView takeWhile(const std::function<bool(QChar)> &belongs);
    QString takeName();
    tl::unexpected<Diagnostic> fail(const QString &message) { return failure(message, m_locator.at(m_at)); }

    QStringView m_text;
    qsizetype m_at = 0;
    Locator m_locator;
    Warnings &m_warnings;
    QList<Location> m_locations;
};

Result<ReadTree> TreeReader::run()
{
    Element root;
    skipFiller();
    if (const Result<void> read = readElement(root, 1); !read)
        return failure(read);
    skipFiller();
    if (m_at < m_text.size())
        return fail(Tr::tr("the tree has ended, but the text goes on"));
    return ReadTree{root, m_locations};
}

Result<void> TreeReader::readElement(Element &element, int depth)
{
    const Location start = m_locations.emplaceBack(m_locator.at(m_at));
    if (depth > limits::nesting || m_locations.size() > limits::treeElements)
        return fail(
            Tr::tr("a tree may have %L1 elements, nested %2 deep").arg(limits::treeElements).arg(limits::nesting));
    if (accept(u"<"))
        element.type = takeName();
    if (element.type.isEmpty())
        return fail(Tr::tr("expected an element, such as <board>"));
    if (Result<void> read = readAttributes(element); !read || accept(u"/>"))
        return read;
    if (!accept(u">"))
        return fail(Tr::tr("expected an attribute or %1").arg(quoted(u">")));
    return readContent(element, depth, start);
}

Result<void> TreeReader::readAttributes(Element &element)
{
    for (;;) {
        skipSpace();
        const QString name = takeName();
        if (name.isEmpty())
            return {};
        if (element.attribute(name))
            return fail(Tr::tr("%1 is given twice").arg(quoted(name)));
        if (element.attributes.size() >= limits::nesting)
            return fail(Tr::tr("an element may have %1 attributes").arg(limits::nesting));
        skipSpace();
        const Result<QString> value = accept(u"=") ? readValue() : QString();
        if (!value)
            return failure(value);
        element.attributes.append({name, *value});
    }
}

Result<QString> TreeReader::readValue()
{
    skipSpace();
    for (const QStringView quote : {QStringView(u"\""), QStringView(u"'")}) {
        if (!accept(quote))
            continue;
        const QStringView value = takeWhile([quote](QChar one) { return one != quote.front() && one != u'<'; });
        return accept(quote) ? Result<QString>(unescaped(value)) : fail(Tr::tr("a value before here is never closed"));
    }
    bool isInBrackets = false;
    QStringView value = takeWhile([&isInBrackets](QChar one) {
        isInBrackets = one == u'(' || (isInBrackets && one != u')');
        return one != u'>' && (isInBrackets || !one.isSpace());
    });
    if (value.endsWith(u'/')) { // It belongs to the end of the tag.
        value.chop(1);
        --m_at;
    }
    return unescaped(value);
}

Result<void> TreeReader::readContent(Element &element, int depth, Location start)
{
    for (;;) {
        skipFiller();
        if (m_at == m_text.size() && depth == 1) {
            m_warnings.add(Tr::tr("this <%1> is never closed, so the text may have been cut short").arg(element.type),
                           start);
            return {};
        }
        if (m_at == m_text.size())
            return failure(Tr::tr("this <%1> is never closed").arg(element.type), start);
        if (accept(u"</"))
            break;
        if (m_text[m_at] != u'<') {
            const QString words = unescaped(takeWhile([](QChar one) { return one != u'<'; }).trimmed());
            element.text += element.text.isEmpty() ? words : u' ' + words;
        } else if (Result<void> read = readElement(element.children.emplace_back(), depth + 1); !read) {
            return read;
        }
    }
    const bool isItsOwn = takeName() == element.type;
    skipSpace();
    if (!isItsOwn || !accept(u">"))
        return fail(Tr::tr("expected </%1>, to close the element on line %2").arg(element.type).arg(start.line));
    return {};
}

void TreeReader::skipFiller()
{
    for (;;) {
        skipSpace();
        const bool isComment = accept(u"<!--");
        if (!isComment && !accept(u"<?") && !accept(u"<!DOCTYPE"))
            return;
        const QStringView end = isComment ? QStringView(u"-->") : QStringView(u">");
        const qsizetype at = m_text.indexOf(end, m_at);
        m_at = at < 0 ? m_text.size() : at + end.size();
    }
}

void TreeReader::skipSpace()
{
    takeWhile([](QChar one) { return one.isSpace(); });
}

bool TreeReader::accept(QStringView text)
{
    const bool matches = m_text.sliced(m_at).startsWith(text);
    m_at += matches ? text.size() : 0;
    return matches;
}

QStringView TreeReader::takeWhile(const std::function<bool(QChar)> &belongs)
{
    const qsizetype start = m_at;
    while (m_at < m_text.size() && belongs(m_text[m_at]))
        ++m_at;
    return m_text.sliced(start, m_at - start);
}

QString TreeReader::takeName()
{
    return takeWhile([](QChar one) { return one.isLetterOrNumber() || QStringView(u"_-:.").contains(one); }).toString();
}

void writeElement(QString &text, const Element &element, const QString &indent)
{
    text += indent + u'<' + element.type;
    for (const auto &[name, value] : element.attributes) {
        // uri("…") reads better in the other quotes.
        text += value.contains(u'"') && !value.contains(u'\'')
                    ? u" %1='%2'"_s.arg(name, escaped(value).replace(u"&quot;"_s, u"\""_s))
                    : u" %1=\"%2\""_s.arg(name, escaped(value));
    }
    if (element.children.empty()) {
        text += element.text.isEmpty() ? u"/>\n"_s : u">%1</%2>\n"_s.arg(escaped(element.text), element.type);
        return;
    }
    text += u">%1\n"_s.arg(escaped(element.text));
    for (const Element &child : element.children)
        writeElement(text, child, indent + u"  "_s);
    text += u"%1</%2>\n"_s.arg(indent, element.type);
}

} // namespace

bool looksLikeTree(QByteArrayView bytes)
{
    static const QRegularExpression start(uR"(\A\s*+(?:(?:<!--.*?-->|<[?!][^>]*>)\s*+)*+<board[\s/>])"_s,
                                          QRegularExpression::DotMatchesEverythingOption
                                              | QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromUtf8(bytes.first(std::min<qsizetype>(bytes.size(), 4096))).contains(start);
}

Result<ReadTree> readTree(QStringView text, Warnings &warnings)
{
    return TreeReader(text, warnings).run();
}

QString writeTree(const Element &root)
{
    QString text;
    writeElement(text, root, {});
    return text;
}

} // namespace stonecell
