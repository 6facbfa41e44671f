#include "core/web/Html.h"

#include "core/base/Strings.h"
#include "core/web/Markup.h"

#include <array>

namespace stonecell {
namespace {

/// For text that is known to be ASCII.
void appendAscii(std::string &markup, QStringView text)
{
    for (const QChar unit : text)
        markup += char(unit.unicode());
}

void appendEscaped(std::string &markup, const QString &text)
{
    static constexpr auto plainUnits = [] {
        std::array<bool, u'~' + 1> plain{};
        for (char16_t unit = u' '; unit <= u'~'; ++unit)
            plain[unit] = unit != u'<' && unit != u'>' && unit != u'&' && unit != u'"';
        return plain;
    }();
    const auto isPlain = [](QChar unit) { return unit.unicode() < plainUnits.size() && plainUnits[unit.unicode()]; };
    constexpr qsizetype longestByHand = 32;
    if (!std::ranges::all_of(text, isPlain))
        markup += printable(text).toHtmlEscaped().toStdString();
    else if (text.size() > longestByHand)
        markup += text.toStdString();
    else
        appendAscii(markup, text);
}

bool needsNoQuotes(QChar unit)
{
    return unit <= u'z' && (unit.isLetterOrNumber() || QStringView(u"-:;/").contains(unit));
}

void appendAsGuest(QByteArray &bytes, QByteArrayView markup, bool isCode, const QByteArray &lineBreak)
{
    const QList<uint> codes = QString::fromUtf8(markup).toUcs4();
    for (auto code = codes.begin(); code != codes.end(); ++code) {
        if (*code == u'\n') {
            const auto next =
                std::find_if(code + 1, codes.end(), [](uint one) { return one == u'\n' || !QChar::isSpace(one); });
            bytes += !isCode && next != codes.end() && *next == u'\n' ? "&#10;" : lineBreak;
        } else if (*code < 0x80 && (isCode || *code != u'{')) {
            bytes += char(*code);
        } else {
            bytes += isCode ? "\\u{" + QByteArray::number(*code, 16) + '}' : "&#" + QByteArray::number(*code) + ';';
        }
    }
}

} // namespace

Html::Html() = default;

Html Html::text(const QString &text)
{
    Html html;
    appendEscaped(html.m_markup, text);
    return html;
}

Html Html::single(Name tag, Attributes attributes)
{
    constexpr size_t usualElementLength = 80;
    Html html;
    std::string &markup = html.m_markup;
    markup.reserve(usualElementLength);
    appendAscii(markup += '<', tag.view());
    for (const auto &[name, value, form] : attributes) {
        if (value.isEmpty() && form != Attribute::EvenEmpty)
            continue;
        appendAscii(markup += ' ', name.view());
        if (form == Attribute::Flag)
            continue;
        if (form == Attribute::Bare && std::ranges::all_of(value, needsNoQuotes)) {
            appendAscii(markup += '=', value);
            continue;
        }
        appendEscaped(markup += "=\"", value);
        if (form == Attribute::Scoped) {
            markup += ' ';
            html.m_marks.append({html.size(), Mark::Scope});
        }
        markup += '"';
    }
    markup += '>';
    return html;
}

Html Html::closed(Name tag, Attributes attributes)
{
    Html html = single(tag, attributes);
    html.m_markup.insert(html.m_markup.size() - 1, 1, '/');
    return html;
}

Html Html::enclosed(Name tag, Attributes attributes, const Html &content, std::string_view afterStart,
                    std::string_view afterEnd)
{
    Html html = single(tag, attributes);
    html.m_markup += afterStart;
    html += content;
    appendAscii(html.m_markup += "</", tag.view());
    (html.m_markup += '>') += afterEnd;
    return html;
}

Html Html::element(Name tag, Attributes attributes, const Html &content)
{
    return enclosed(tag, attributes, content, {}, {});
}

Html Html::line(Name tag, Attributes attributes, const Html &content)
{
    return enclosed(tag, attributes, content, {}, "\n");
}

Html Html::lines(Name tag, Attributes attributes, const Html &content)
{
    return enclosed(tag, attributes, content, "\n", "\n");
}

Html Html::idleForm(const Html &content)
{
    return lines(u"form", {},
                 content + line(u"button", {{u"type", u"submit"_s}, flag(u"disabled"), flag(u"hidden")}, {}));
}

Html Html::code(Name tag, const QString &escaped)
{
    Html content(escaped.toStdString());
    content.m_marks = {Mark{0, Mark::CodeStart}, Mark{content.size(), Mark::CodeEnd}};
    return lines(tag, {}, content);
}

Html Html::style(const QString &css)
{
    return code(u"style", QString(css).replace(u'<', u"\\3c "_s));
}

Html Html::script(const QString &code)
{
    return Html::code(u"script", QString(code).replace(u"</"_s, u"<\\/"_s) + u'\n');
}

Html Html::document(const QString &language, const Html &head, const Html &body)
{
    return Html("<!DOCTYPE html>\n")
           + lines(u"html", {{u"lang", language}}, lines(u"head", {}, head) + lines(u"body", {}, body));
}

Html::Attribute Html::directionOf(const QString &text)
{
    return {u"dir", text.isRightToLeft() ? u"rtl"_s : QString()};
}

Html &Html::operator+=(const Html &more)
{
    for (const Mark &one : more.m_marks)
        m_marks.append({size() + one.at, one.kind});
    constexpr qsizetype worthSharing = 1000;
    if (more.size() < worthSharing) {
        m_markup += more.m_markup;
        return *this;
    }
    m_earlierSize = size() + more.size();
    m_earlier << QByteArray::fromStdString(std::exchange(m_markup, {})) << more.m_earlier
              << QByteArray::fromStdString(more.m_markup);
    return *this;
}

void Html::addFilled(const Html &element, const QString &text)
{
    const std::string_view tags = element.m_markup;
    const size_t end = tags.rfind('<');
    appendEscaped(m_markup += tags.substr(0, end), text);
    m_markup += tags.substr(end);
}

void Html::add(const Html &more, const QString &separator)
{
    *this += isEmpty() || more.isEmpty() ? more : text(separator) + more;
}

Html Html::withScope(const QString &scopeClasses) const
{
    Html html(toUtf8(scopeClasses).toStdString());
    qsizetype added = 0;
    for (const auto &[at, kind] : m_marks) {
        if (kind == Mark::Scope)
            added += scopeClasses.size();
        else
            html.m_marks.append({at + added, kind});
    }
    return html;
}

Html Html::withoutLineBreaks() const
{
    return Html(toUtf8().replace('\n', QByteArrayView()).toStdString());
}

QByteArray Html::toUtf8(const QString &scopeClasses) const
{
    const QByteArray scope = scopeClasses.toLatin1();
    QByteArray bytes;
    bytes.reserve(size() + m_marks.size() * scope.size());
    auto mark = m_marks.begin();
    qsizetype copied = 0;
    const auto copy = [&](QByteArrayView piece) {
        const qsizetype end = copied + piece.size();
        for (; mark != m_marks.end() && mark->at <= end; ++mark) {
            if (mark->kind != Mark::Scope)
                continue;
            bytes.append(piece.last(end - copied).first(mark->at - copied)).append(scope);
            copied = mark->at;
        }
        bytes.append(piece.last(end - std::exchange(copied, end)));
    };
    std::ranges::for_each(m_earlier, copy);
    copy(m_markup);
    return bytes;
}

QByteArray Html::toGuestBytes(const QString &scopeClasses, const QByteArray &lineBreak) const
{
    const QByteArray all = toUtf8();
    const QByteArrayView markup = QByteArrayView(all).chopped(all.endsWith('\n'));
    QByteArray bytes;
    qsizetype copied = 0;
    for (const auto &[at, kind] : m_marks) {
        appendAsGuest(bytes, markup.first(at).sliced(std::exchange(copied, at)), kind == Mark::CodeEnd, lineBreak);
        if (kind == Mark::Scope)
            bytes += scopeClasses.toLatin1();
    }
    appendAsGuest(bytes, markup.sliced(copied), false, lineBreak);
    return bytes;
}

} // namespace stonecell
