#include "core/publish/Format.h"

namespace stonecell {
namespace {

Result<QByteArray> writeDescriptions(const Content &content, const Options &options, Warnings &, const Job &job)
{
    return content.descriptions(options, job).map([](const QStringList &texts) {
        return texts.join(u'\n').toUtf8() + '\n';
    });
}

Format inMedium(const QString &title, const QStringList &extensions, Format::Medium medium, const QString &mimeType)
{
    return {.name = extensions.first(),
            .title = title,
            .extensions = extensions,
            .abilities = abilitiesOf(medium),
            .medium = medium,
            .mimeType = mimeType};
}

} // namespace

Abilities abilitiesOf(Format::Medium medium)
{
    using enum Ability;
    const Abilities drawing = Drawing | Description | Caption | Coordinates | Theme | Words;
    switch (medium) {
    case Format::Medium::WebPage:
        return drawing | CellSize | Prose | Loops | Controls | DarkTheme | Fragment | Stylesheet;
    case Format::Medium::Svg:
    case Format::Medium::Gif:
        return drawing | CellSize | Loops;
    case Format::Medium::Png:
        return drawing | CellSize;
    case Format::Medium::Pdf:
        return drawing | Prose | Paper;
    case Format::Medium::Epub:
        return drawing | Prose | CellSize;
    case Format::Medium::Post:
        return Description | Caption | Coordinates | Theme | Words | Prose | Loops | Controls;
    case Format::Medium::Text:
        break;
    }
    return {};
}

const QList<Format> &commonFormats()
{
    static const QList<Format> formats{
        inMedium(Tr::tr("HTML and CSS"), {u"html"_s, u"htm"_s}, Format::Medium::WebPage, {}),
        inMedium(Tr::tr("SVG picture"), {u"svg"_s}, Format::Medium::Svg, u"image/svg+xml"_s),
        inMedium(Tr::tr("PNG picture"), {u"png"_s}, Format::Medium::Png, u"image/png"_s),
        inMedium(Tr::tr("PDF document"), {u"pdf"_s}, Format::Medium::Pdf, u"application/pdf"_s),
        inMedium(Tr::tr("EPUB book"), {u"epub"_s}, Format::Medium::Epub, u"application/epub+zip"_s),
        inMedium(Tr::tr("Markdown post"), {u"md"_s, u"markdown"_s}, Format::Medium::Post, {}),
        {.name = u"text"_s,
         .title = Tr::tr("Text description"),
         .extensions = {u"txt"_s},
         .abilities = Ability::Description | Ability::Several | Ability::Words,
         .write = writeDescriptions},
    };
    return formats;
}

} // namespace stonecell
