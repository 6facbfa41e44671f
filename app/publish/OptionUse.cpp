#include "app/publish/OptionUse.h"

namespace stonecell {

Options OptionUse::narrow(const Options &options, const BoardKind &kind, const QStringList &names)
{
    QStringList used = names;
    Options narrowed = options;
    for (const auto &[name, value] : options.board.asKeyValueRange()) {
        const auto option = std::ranges::find(kind.options, name, &BoardOption::name);
        if (!names.contains(name) || option == kind.options.end() || !option->accepts(value)) {
            narrowed.board.remove(name);
            used.removeAll(name);
        }
    }
    const auto keep = [&](QStringView name, auto Options::*member) {
        if (!names.contains(name))
            narrowed.*member = Options().*member;
    };
    keep(u"theme", &Options::theme);
    keep(u"dark-theme", &Options::darkTheme);
    keep(u"cell-size", &Options::cellSize);
    keep(u"coordinates", &Options::coordinates);
    keep(u"caption", &Options::caption);

    const QMutexLocker lock(&m_mutex);
    m_unused.removeIf([&used](const QString &name) { return used.contains(name); });
    return narrowed;
}

Result<void> OptionUse::check(const QString &what) const
{
    const QMutexLocker lock(&m_mutex);
    if (m_unused.isEmpty())
        return {};
    return failure(Tr::tr("--%1 does not apply to %2; leave it out").arg(m_unused.first(), what));
}

} // namespace stonecell
