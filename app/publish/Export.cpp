#include "app/publish/Export.h"

#include "app/publish/PageLayout.h"
#include "core/base/Limits.h"
#include "core/catalog/Catalog.h"
#include "core/io/Files.h"
#include "core/io/Gzip.h"
#include "core/jobs/Work.h"
#include "core/style/Layout.h"
#include "core/web/HtmlPage.h"
#include "core/web/Svg.h"

#include <QDir>

namespace stonecell {
namespace {

using Nature = ExportFormat::Nature;

QByteArrayList oneFile(const QByteArray &bytes)
{
    return {bytes};
}

Result<QByteArray> picture(const Figure &figure, const QString &title, Nature nature, const Painter *painter)
{
    if (nature == Nature::VectorPicture)
        return svgPicture(figure, figure.caption.isEmpty() ? title : figure.caption);
    return nature == Nature::Gif ? painter->gif(figure) : painter->png(figure);
}

Result<QByteArrayList> exportPictures(const Page &page, Nature nature, const Painter *painter)
{
    QByteArrayList files;
    for (const Figure &figure : asPictures(page)) {
        if (const Result<void> goesOn = Work::advance(files.size(), page.figures.size()); !goesOn)
            return failure(goesOn);
        const Result<QByteArray> bytes = picture(figure, page.title, nature, painter);
        if (!bytes)
            return failure(bytes);
        files.append(*bytes);
    }
    return files;
}

Result<QByteArrayList> exportWebPage(const Page &page, const Options &options)
{
    const QByteArray html = options.isFragment ? htmlFragment(page, options.sharedCss)
                                               : htmlPage(page, options.sharedCss, options.sharedCssAddress);
    if (page.figures.size() == 1 && page.figures.first().applet && html.size() > limits::playerPageBytes) {
        return failure(
            Tr::tr("the pattern is too large for the player: the page would have %L1 bytes, and the limit is %L2; "
                   "select a part, or publish a loop or a picture")
                .arg(html.size())
                .arg(limits::playerPageBytes));
    }
    return oneFile(html);
}

Result<void> checkNeedsNoPage(const Page &page)
{
    if (std::ranges::any_of(page.figures,
                            [](const Figure &figure) { return !figure.steps.isEmpty() || figure.applet; }))
        return failure(Tr::tr("only a web page can hold a replay or a player"));
    return {};
}

QStringList drawingOptions(const BoardKind &kind, Nature nature)
{
    QStringList names = kind.drawingOptions + QStringList{u"theme"_s};
    if (nature == Nature::WebPage)
        return names << kind.proseOptions << u"cell-size"_s << u"fragment"_s << u"stylesheet"_s;
    return nature == Nature::Print ? names << kind.proseOptions << u"paper"_s << u"per-page"_s
                                   : names << u"cell-size"_s;
}

QList<ExportFormat> formatsOf(const BoardKind &kind)
{
    QList<ExportFormat> formats = commonExportFormats();
    for (ExportFormat &format : formats)
        format.options += format.isDrawn() ? drawingOptions(kind, format.nature) : kind.describingOptions;
    for (const Format &format : kind.formats) {
        if (format.drawn != Format::Drawn::No) {
            const Nature nature = format.drawn == Format::Drawn::WebPage ? Nature::WebPage : Nature::Gif;
            formats.append({format.name, format.title, format.extensions, nature, drawingOptions(kind, nature),
                            format.impliedOption});
        } else if (format.write) {
            formats.append({format.name,
                            format.title,
                            format.extensions,
                            format.holdsFigures ? Nature::FigureNotation : Nature::Notation,
                            format.options,
                            {},
                            format.holdsSeveral});
        }
    }
    return formats;
}

tl::unexpected<Diagnostic> noSuchFormat(const BoardKind &kind, const QString &format)
{
    QStringList names;
    std::ranges::transform(exportFormats(kind), std::back_inserter(names), &ExportFormat::name);
    return failure(Tr::tr("%1 cannot be written as %2; its formats are %3").arg(kind.title, format, names.join(u", ")));
}

struct Part
{
    ContentPtr content;
    Options options;
};

/// Each under its own title. The user's caption is the title of them all.
Result<Page> layOutTogether(const QList<Part> &parts, const ExportFormat &format, const QString &title,
                            Warnings &warnings)
{
    Page all{.title = title.isEmpty() ? Tr::tr("Diagrams") : title, .isTitledByUser = !title.isEmpty()};
    for (const auto &[content, options] : parts) {
        Result<Page> page = layOutPage(*content, format.completed(options), warnings);
        if (!page)
            return page;
        Figure &first = page->figures.first();
        first.heading = {page->title, page->details};
        first.commentary = page->introduction + first.commentary;
        all.figures += page->figures;
        if (all.figures.size() > limits::figures)
            return failure(
                Tr::tr("that makes more than the limit of %L1 figures; --index chooses one").arg(limits::figures));
    }
    return all;
}

} // namespace

QList<Figure> asPictures(const Page &page)
{
    QList<Figure> figures = page.figures;
    for (Figure &figure : figures)
        figure.caption = withTitle(page.isTitledByUser ? page.title : QString(), figure.caption);
    return figures;
}

Result<QByteArrayList> exportPage(const Page &page, Nature nature, const Options &options, const Painter *painter,
                                  Warnings &warnings)
try {
    if (nature == Nature::WebPage)
        return exportWebPage(page, options);
    const bool canLoop = nature == Nature::VectorPicture || nature == Nature::Gif;
    return (canLoop ? checkNeedsNoPage(page) : checkStill(page)).and_then([&] {
        return nature == Nature::Print ? painter->pdf(page, options, warnings).map(oneFile)
                                       : exportPictures(page, nature, painter);
    });
} catch (const std::bad_alloc &) {
    return outOfMemory();
}

Result<void> checkStill(const Page &page)
{
    if (std::ranges::any_of(page.figures, [](const Figure &figure) { return figure.loopFrames > 0; }))
        return failure(Tr::tr("only HTML, SVG and GIF can hold a loop"));
    return checkNeedsNoPage(page);
}

Options ExportFormat::completed(Options options) const
{
    if (!impliedOption.isEmpty())
        options.board.insert(impliedOption, {});
    options.hasProse = !isPicture();
    return options;
}

const QList<ExportFormat> &commonExportFormats()
{
    static const QList<ExportFormat> formats{
        {u"html"_s, Tr::tr("HTML and CSS"), {u"html"_s, u"htm"_s}, Nature::WebPage, {u"dark-theme"_s}},
        {u"svg"_s, Tr::tr("SVG picture"), {u"svg"_s}, Nature::VectorPicture},
        {u"png"_s, Tr::tr("PNG picture"), {u"png"_s}, Nature::Bitmap},
        {u"pdf"_s, Tr::tr("PDF document"), {u"pdf"_s}, Nature::Print},
        {u"text"_s, Tr::tr("Text description"), {u"txt"_s}, Nature::Description, {}, {}, true},
    };
    return formats;
}

const QList<ExportFormat> &exportFormats(const BoardKind &kind)
{
    static const QList<QList<ExportFormat>> byKind = [] {
        QList<QList<ExportFormat>> all;
        for (const BoardKind *one : boardKinds())
            all.append(formatsOf(*one));
        return all;
    }();
    return byKind[boardKinds().indexOf(&kind)];
}

const ExportFormat *findExportFormat(const BoardKind &kind, const QString &name)
{
    const auto found = std::ranges::find(exportFormats(kind), name, &ExportFormat::name);
    return found == exportFormats(kind).end() ? nullptr : &*found;
}

QStringList optionsThatApply(const BoardKind &kind, const QString &format, const Options &options)
{
    const ExportFormat *chosen = findExportFormat(kind, format);
    if (!chosen)
        return {};
    // An option may turn a web page into one of the kind's own, as --player does.
    for (const ExportFormat &own : exportFormats(kind)) {
        if (own.nature == chosen->nature && options.board.contains(own.impliedOption))
            return own.options;
    }
    return options.hasAssets && chosen->takes(u"assets") ? chosen->options + QStringList{u"theme"_s} : chosen->options;
}

Result<QByteArrayList> exportContent(const Content &content, const QString &format, const Options &options,
                                     const Painter *painter, Warnings &warnings)
try {
    const ExportFormat *chosen = findExportFormat(content.kind(), format);
    if (!chosen)
        return noSuchFormat(content.kind(), format);
    if (chosen->isDrawn()) {
        return layOutPage(content, chosen->completed(options), warnings).and_then([&](const Page &page) {
            return exportPage(page, chosen->nature, options, painter, warnings);
        });
    }
    if (const Result<void> checked = checkBoardOptions(content.kind(), options); !checked)
        return failure(checked);
    if (chosen->nature <= Nature::FigureNotation)
        return findFormat(content.kind(), format)->write(content, options, warnings).map(oneFile);
    return content.descriptions(options).map(
        [](const QStringList &texts) { return oneFile(texts.join(u'\n').toUtf8() + '\n'); });
} catch (const std::bad_alloc &) {
    return outOfMemory();
}

Result<QByteArrayList> exportContents(const QList<ContentPtr> &contents, const QString &format, const Options &options,
                                      OptionUse &use, const Painter *painter, Warnings &warnings)
{
    QList<Part> parts;
    for (const ContentPtr &content : contents) {
        const BoardKind &kind = content->kind();
        if (findExportFormat(kind, format))
            parts.append({content, use.narrow(options, kind, optionsThatApply(kind, format, options))});
    }
    if (parts.isEmpty())
        return noSuchFormat(contents.first()->kind(), format);
    if (parts.size() < contents.size()) {
        warnings.add(Tr::tr("%1 of the %2 diagrams cannot be written as %3, and are left out")
                         .arg(contents.size() - parts.size())
                         .arg(contents.size())
                         .arg(format));
    }
    if (parts.size() == 1)
        return exportContent(*parts.first().content, format, parts.first().options, painter, warnings);

    const ExportFormat &chosen = *findExportFormat(parts.first().content->kind(), format);
    for (Part &part : parts)
        part.options.caption.reset();
    if (chosen.isDrawn()) {
        return layOutTogether(parts, chosen, options.caption.value_or(QString()), warnings)
            .and_then([&](const Page &page) { return exportPage(page, chosen.nature, options, painter, warnings); });
    }
    if (options.caption && chosen.takes(u"caption"))
        return failure(Tr::tr("%1 has no place for the title of several diagrams; --index chooses one").arg(format));
    QByteArrayList files;
    for (const auto &[content, own] : std::as_const(parts)) {
        const Result<QByteArrayList> more = exportContent(*content, format, own, painter, warnings);
        if (!more)
            return more;
        files += *more;
    }
    return chosen.holdsSeveral ? oneFile(files.join()) : files;
}

Result<QMap<QString, QByteArray>> exportAssets(const Content &content, const QString &format, const Options &options,
                                               const Painter *painter)
{
    QMap<QString, QByteArray> files;
    const Format *notation = findFormat(content.kind(), format);
    if (!options.hasAssets || !notation || !notation->assets)
        return files;
    Warnings ofMissingTheme;
    const Result<Theme> theme = chosenTheme(content, options, ofMissingTheme);
    if (!theme)
        return failure(theme);
    for (const Asset &asset : notation->assets()) {
        const Result<QByteArray> bytes =
            asset.picture ? painter->jpegTile(layOut(*asset.picture, theme->sheet), asset.cellSize, asset.size)
                          : asset.bytes;
        if (!bytes)
            return failure(bytes);
        files.insert(asset.name, *bytes);
    }
    return files;
}

Result<void> writeAssets(const QString &pagePath, const QMap<QString, QByteArray> &assets)
{
    for (const auto &[name, bytes] : assets.asKeyValueRange()) {
        if (Result<void> written = writeFile(QFileInfo(pagePath).dir().filePath(name), bytes); !written)
            return written;
    }
    return {};
}

QStringList exportPaths(const QString &path, qsizetype fileCount)
{
    if (fileCount == 1)
        return {path};
    const qsizetype suffixLength =
        QFileInfo(withoutGzipSuffix(path)).suffix().size() + path.size() - withoutGzipSuffix(path).size();
    const qsizetype stemLength = path.size() - (suffixLength > 0 ? suffixLength + 1 : 0);
    QStringList paths;
    for (qsizetype number = 1; number <= fileCount; ++number)
        paths.append(QString(path).insert(stemLength, u"-%1"_s.arg(number)));
    return paths;
}

Result<QStringList> writeExport(const QString &path, const QByteArrayList &files)
{
    QStringList paths = exportPaths(path, files.size());
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (const Result<void> written = writeDerivedFile(paths[i], packedFor(paths[i], files[i])); !written)
            return failure(written);
    }
    return paths;
}

} // namespace stonecell
