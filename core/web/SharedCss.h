#pragma once

#include "core/web/CssSheet.h"

#include <QMutex>

#include <set>

namespace stonecell {

/// One style sheet for any number of pages, with each rule once. Threads may add to it at the same time, and the order
/// in which they do makes no difference.
class SharedCss
{
public:
    void add(const Css &css);
    /// The rules that a sheet which is there already lacks. They may follow it, and any other such text.
    QByteArray textBeyond(const QByteArray &existing) const;
    /// Whether the text is that of such a sheet, or of several joined.
    static bool isOne(const QByteArray &text);

private:
    mutable QMutex m_mutex;
    std::set<QString> m_fixedRules;
    std::set<QString> m_drawingRules;
    std::set<QString> m_ownRules;
};

} // namespace stonecell
