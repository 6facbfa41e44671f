#include "core/publish/BoardKind.h"

#include "core/style/Theme.h"

namespace stonecell {

QList<const Format *> writableFormats(const BoardKind &kind)
{
    QList<const Format *> formats;
    for (const QList<Format> *list : {&commonFormats(), &kind.formats}) {
        for (const Format &format : *list) {
            if (format.isWritable() && findFormat(kind, format.name) == &format)
                formats.append(&format);
        }
    }
    return formats;
}

const Format *findFormat(const BoardKind &kind, const QString &name)
{
    for (const QList<Format> *list : {&kind.formats, &commonFormats()}) {
        if (const auto format = std::ranges::find(*list, name, &Format::name); format != list->end())
            return kind.lackedFormats.contains(name) ? nullptr : &*format;
    }
    return nullptr;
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
