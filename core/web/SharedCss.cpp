#include "core/web/SharedCss.h"

#include "core/text/Strings.h"

namespace stonecell {
namespace {

QStringList listOf(const std::set<QString> &rules)
{
    return {rules.begin(), rules.end()};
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
    return text.contains("@layer stonecell{");
}

QByteArray SharedCss::text() const
{
    const QMutexLocker lock(&m_mutex);
    const Css all{{},
                  listOf(m_fixedRules).join(u""),
                  listOf(m_drawingRules),
                  listOf(m_ownRules).join(u""),
                  !m_drawingRules.empty()};
    // In ASCII it means the same beside a page of any encoding.
    QByteArray bytes;
    for (const char32_t code : all.text().toUcs4()) {
        if (code < 0x80)
            bytes += char(code);
        else
            bytes += '\\' + QByteArray::number(code, 16).rightJustified(6, '0') + ' ';
    }
    return bytes;
}

} // namespace stonecell
