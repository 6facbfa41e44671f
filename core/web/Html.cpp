#include "core/web/Html.h"

#include "core/base/Strings.h"
#include "core/web/Markup.h"

#include <array>

namespace stonecell {
namespace {

constexpr qsizetype usualTagLength = 40;

QString escaped(const QString &text)
{
    static constexpr auto plainUnits = [] {
        std::array<bool, u'~' + 1> plain{};
        for (char16_t unit = u' '; unit <= u'~'; ++unit)
            plain[unit] = unit != u'<' && unit != u'>' && unit != u'&' && unit != u'"';
        return plain;
    }();
    const auto isPlain = [](QChar unit) { return unit.unicode() < plainUnits.size() && plainUnits[unit.unicode()]; };
    return std::ranges::all_of(text, isPlain) ? text : printable(text).toHtmlEscaped();
}

bool needsNoQuotes(QChar unit)
{
    return unit <= u'z' && (unit.isLetterOrNumber() || QStringView(u"-:;/").contains(unit));
}

void appendAsGuest(QByteArray &bytes, QStringView markup, bool isCode, const QByteArray &lineBreak)
{
    const QList<uint> codes = markup.toUcs4();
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
    return Html(escaped(text));
}

Html Html::single(Name tag, Attributes attributes)
{
    Html html;
    QString &markup = html.m_markup;
    markup.reserve(2 * usualTagLength);
    markup.append(u'<').append(tag.view());
    for (const auto &[name, value, form] : attributes) {
        if (value.isEmpty() && form != Attribute::EvenEmpty)
            continue;
        markup.append(u' ').append(name.view());
        if (form == Attribute::Flag)
            continue;
        if (form == Attribute::Bare && std::ranges::all_of(value, needsNoQuotes)) {
            markup.append(u'=').append(value);
            continue;
        }
        markup.append(u'=').append(u'"').append(escaped(value));
        if (form == Attribute::Scoped) {
            markup += u' ';
            html.m_marks.append({markup.size(), Mark::Scope});
        }
        markup += u'"';
    }
    markup += u'>';
    return html;
}

Html Html::closed(Name tag, Attributes attributes)
{
    Html html = single(tag, attributes);
    html.m_markup.insert(html.m_markup.size() - 1, u'/');
    return html;
}

Html Html::enclosed(Name tag, Attributes attributes, const Html &content, QStringView afterStart, QStringView afterEnd)
{
    Html html = single(tag, attributes);
    html.m_markup += afterStart;
    html += content;
    html.m_markup.append(u'<').append(u'/').append(tag.view()).append(u'>').append(afterEnd);
    return html;
}

Html Html::element(Name tag, Attributes attributes, const Html &content)
{
    return enclosed(tag, attributes, content, {}, {});
}

Html Html::line(Name tag, Attributes attributes, const Html &content)
{
    return enclosed(tag, attributes, content, {}, u"\n");
}

Html Html::lines(Name tag, Attributes attributes, const Html &content)
{
    return enclosed(tag, attributes, content, u"\n", u"\n");
}

Html Html::idleForm(const Html &content)
{
    return lines(u"form", {},
                 content + line(u"button", {{u"type", u"submit"_s}, flag(u"disabled"), flag(u"hidden")}, {}));
}

Html Html::joined(const QList<Html> &pieces)
{
    Html html;
    for (const Html &piece : pieces)
        html += piece;
    return html;
}

Html Html::code(Name tag, const QString &escaped)
{
    Html content(escaped);
    content.m_marks = {Mark{0, Mark::CodeStart}, Mark{escaped.size(), Mark::CodeEnd}};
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
    return Html(u"<!DOCTYPE html>\n"_s)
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
    m_earlier << std::exchange(m_markup, {}) << more.m_earlier << more.m_markup;
    return *this;
}

void Html::addFilled(const Html &element, const QString &text)
{
    const QStringView tags = element.m_markup;
    const qsizetype end = tags.lastIndexOf(u'<');
    m_markup.append(tags.first(end)).append(escaped(text)).append(tags.sliced(end));
}

void Html::add(const Html &more, const QString &separator)
{
    *this += isEmpty() || more.isEmpty() ? more : text(separator) + more;
}

Html Html::withScope(const QString &scopeClasses) const
{
    Html html(toString(scopeClasses));
    qsizetype added = 0;
    for (const auto &[at, kind] : m_marks) {
        if (kind == Mark::Scope)
            added += scopeClasses.size();
        else
            html.m_marks.append({at + added, kind});
    }
    return html;
}

QString Html::toString(const QString &scopeClasses) const
{
    const QString markup = whole();
    QString result;
    result.reserve(size() + m_marks.size() * scopeClasses.size());
    qsizetype copied = 0;
    for (const auto &[at, kind] : m_marks) {
        if (kind == Mark::Scope)
            result.append(QStringView(markup).first(at).sliced(std::exchange(copied, at))).append(scopeClasses);
    }
    return result.append(QStringView(markup).sliced(copied));
}

QByteArray Html::toGuestBytes(const QString &scopeClasses, const QByteArray &lineBreak) const
{
    const QString all = whole();
    const QStringView markup = QStringView(all).chopped(all.endsWith(u'\n'));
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
