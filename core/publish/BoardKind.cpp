#include "core/publish/BoardKind.h"

#include "core/style/Theme.h"

#include <QRegularExpression>

namespace stonecell {

const Format *findFormat(const BoardKind &kind, const QString &name)
{
    const auto format = std::ranges::find(kind.formats, name, &Format::name);
    return format == kind.formats.end() ? nullptr : &*format;
}

bool BoardOption::accepts(const QString &value) const
{
    return QRegularExpression(QRegularExpression::anchoredPattern(syntax)).match(value).hasMatch();
}

Result<void> checkBoardOptions(const BoardKind &kind, const Options &options)
{
    for (const BoardOption &option : kind.options) {
        if (const auto value = options.board.find(option.name); value != options.board.end() && !option.accepts(*value))
            return failure(Tr::tr("%1 is not of the form %2").arg(quoted(*value), option.valueName));
    }
    return kind.checkTogether ? kind.checkTogether(options) : Result<void>();
}

Result<QString> themeToStore(const Options &options, const QString &own)
{
    if (options.theme.isEmpty())
        return own;
    if (themeNames().contains(options.theme))
        return options.theme;
    return failure(
        Tr::tr("a document can remember only an installed theme, and %1 is none; \"stonecell themes\" lists them")
            .arg(quoted(options.theme)));
}

} // namespace stonecell
