#include "core/web/SharedCss.h"

#include "core/base/Strings.h"

namespace stonecell {
namespace {

/// In ASCII it means the same beside a page of any encoding.
QByteArray inAscii(const QString &css)
{
    QByteArray bytes;
    for (const char32_t code : css.toUcs4()) {
        if (code < 0x80)
            bytes += char(code);
        else
            bytes += '\\' + QByteArray::number(code, 16).rightJustified(6, '0') + ' ';
    }
    return bytes;
}

} // namespace

void SharedCss::add(const Css &css)
{
    const QMutexLocker lock(&m_mutex);
    m_fixedRules.insert(css.fixedRules);
    m_drawingRules.insert(css.drawingRules.begin(), css.drawingRules.end());
    m_ownRules.insert(css.ownRules);
}

bool SharedCss::isOne(const QByteArray &text)
{
    return text.contains("@layer stonecell{") || text.contains(".stonecell-abreast{"); // A post may have no diagram.
}

QByteArray SharedCss::textBeyond(const QByteArray &existing) const
{
    const auto lacking = [&existing](const std::set<QString> &rules) {
        QStringList list(rules.begin(), rules.end());
        list.removeIf([&existing](const QString &rule) { return existing.contains(inAscii(rule)); });
        return list;
    };
    const QMutexLocker lock(&m_mutex);
    const QStringList drawingRules = lacking(m_drawingRules);
    return inAscii(
        Css{{}, lacking(m_fixedRules).join(u""), drawingRules, lacking(m_ownRules).join(u""), !drawingRules.isEmpty()}
            .text());
}

} // namespace stonecell
