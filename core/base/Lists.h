#pragma once

#include <QStringList>

#include <functional>

// One list from another, and one text from a list.

namespace stonecell {

/// What the function, or the member, gives for each item.
template<typename Items, typename Function>
auto mapped(const Items &items, const Function &function)
{
    QList<std::remove_cvref_t<decltype(std::invoke(function, *items.begin()))>> results;
    for (const auto &item : items)
        results.append(std::invoke(function, item));
    return results;
}

/// Without the parts that are empty.
inline QString joinFilled(QStringList parts, QStringView separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

} // namespace stonecell
